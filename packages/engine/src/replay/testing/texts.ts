import { addToChecksum, CHECKSUM_START } from '../../formats/checksum';
import { unseal } from '../../formats/envelope';
import { seal } from '../../formats/seal';
import { playSteadily } from '../../game/testing/steady-player';
import { createGame, type Game, modernRules } from '../../index';
import { openReplay, type ReadFailure, type ReadOptions, type VerifyResult } from '../index';

/** A game in mid-fall with a stack, cleared rows, a held piece and a key down. */
export function sampleGame(): Game {
  const game = playSteadily(createGame({ rules: modernRules(), seed: 5, record: true }), 30_000);
  game.dispatch('hold');
  game.press('left');
  game.advance(1234.5);
  game.dispatch('rotateCw');
  return game;
}

const KINDS = { R: 'replay', S: 'save', M: 'match' } as const;

/** The text with other fields or inputs, under a checksum that fits them. */
export function forge(text: string, changes: object, otherInputs?: string): string {
  const kind = KINDS[text.charAt(2) as keyof typeof KINDS];
  const { version, data, inputs } = unseal(kind, text);
  const kept = otherInputs ?? inputs;
  const checksum = addToChecksum(CHECKSUM_START, kept);
  return seal(kind, version, { ...data, ...changes }, { text: kept, checksum });
}

export function accepted<T extends { ok: true }>(result: T | ReadFailure): T {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result;
}

/** What `openReplay` gives, without the player, so that two results can be compared. */
export function resultOf(text: unknown, options?: ReadOptions): VerifyResult {
  const opened = openReplay(text, options);
  if (!opened.ok) return opened;
  const { player: _, ...result } = opened;
  return result;
}

export function codeOf(result: { ok: true } | ReadFailure): string {
  return result.ok ? 'ok' : result.error.code;
}
