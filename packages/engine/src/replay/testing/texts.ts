import { playSteadily } from '../../game/testing/steady-player';
import { createGame, type Game, modernRules } from '../../index';
import { addToChecksum, CHECKSUM_START } from '../checksum';
import { type Kind, seal, unseal } from '../envelope';
import type { ReadFailure } from '../index';

/** A game in mid-fall with a stack, cleared rows, a held piece and a key down. */
export function sampleGame(): Game {
  const game = playSteadily(createGame({ rules: modernRules(), seed: 5, record: true }), 30_000);
  game.dispatch('hold');
  game.press('left');
  game.advance(1234.5);
  game.dispatch('rotateCw');
  return game;
}

/** The text with other fields or inputs, under a checksum that fits them. */
export function forge(text: string, changes: object, otherInputs?: string): string {
  const kind: Kind = text.startsWith('MFS') ? 'save' : 'replay';
  const { data, inputs } = unseal(kind, text);
  const kept = otherInputs ?? inputs;
  const checksum = addToChecksum(CHECKSUM_START, kept);
  return seal(kind, { ...data, ...changes }, { text: kept, checksum, count: 0, lastTime: 0 });
}

export function accepted<T extends { ok: true }>(result: T | ReadFailure): T {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result;
}

export function codeOf(result: { ok: true } | ReadFailure): string {
  return result.ok ? 'ok' : result.error.code;
}
