import { TOLERANCE_MS } from '../../game/constants';
import type { Game } from '../../game/game';
import type { FallingPiece } from '../../game/state';
import type { Plan } from '../plan';
import { spareRows } from './course';

// A beat is the usual wait before a key press, in ms: a share of the time per row, within bounds.
const SLOWEST_BEAT = 180;
const FASTEST_BEAT = 40;
const BEATS_PER_ROW = 2;

// The waits before these presses, in beats. A person stops to look at a new piece and before a drop.
const FIRST_PRESS = 2;
const HARD_DROP = 1.5;
const SOFT_DROP = 0.4;

/** What the pilot knows about the piece that the game's state does not say. */
export interface Timing {
  readonly isFirstPress: boolean;
  /** Milliseconds since the fall timer last restarted, if the pilot saw that. */
  readonly sinceFall: number | null;
  /** Milliseconds until the piece should lock, where the pilot has a pace to keep. */
  readonly timeLeft: number | undefined;
}

function fallTimeOf(game: Game): number {
  const { rules, pace } = game.settings;
  return rules.fallTime(game.getState().level) / pace;
}

/** Whether time alone can move or lock the piece. */
function isTimed(game: Game, { y, landingY }: FallingPiece): boolean {
  const { rules, gravity } = game.settings;
  const isLocking = y === landingY && typeof rules.lock === 'number';
  return gravity && (isLocking || fallTimeOf(game) < Infinity);
}

/** The wait between presses when there is no hurry. */
export function beatOf(game: Game): number {
  const beat = game.settings.gravity ? fallTimeOf(game) / BEATS_PER_ROW : SLOWEST_BEAT;
  return Math.round(Math.max(FASTEST_BEAT, Math.min(SLOWEST_BEAT, beat)));
}

/** `game.timeUntilDue()` on the clock of `getTime`, which leaves fractions of a millisecond out. */
export function wholeMsUntilDue(game: Game): number {
  return Math.max(1, Math.ceil(game.timeUntilDue() - TOLERANCE_MS));
}

/** Returns a function that tells how many milliseconds the piece in play has left at this pace. */
export function createPacer(game: Game, piecesPerSecond: number): () => number {
  let placed = -1;
  let lockAt = 0;
  return () => {
    const { pieces, time } = game.getStats();
    if (pieces !== placed) lockAt = time + 1000 / piecesPerSecond;
    placed = pieces;
    return Math.max(0, lockAt - time);
  };
}

function preferredWait(game: Game, { actions }: Plan, { isFirstPress, timeLeft }: Timing): number {
  if (timeLeft !== undefined) return timeLeft / actions.length;
  if (isFirstPress) return FIRST_PRESS * beatOf(game);
  if (actions[0] === 'hardDrop') return HARD_DROP * beatOf(game);
  return (actions[0] === 'softDrop' ? SOFT_DROP : 1) * beatOf(game);
}

/** Whole milliseconds to wait before the plan's next action: never so long that the plan fails. */
export function waitBefore(game: Game, piece: FallingPiece, plan: Plan, timing: Timing): number {
  const { rules, pace } = game.settings;
  const wanted = preferredWait(game, plan, timing);
  if (!isTimed(game, piece)) return Math.floor(wanted);

  // The time to spare is shared among the presses still to come.
  const presses = Math.max(1, plan.actions.filter((action) => action !== 'softDrop').length);
  const fallTime = fallTimeOf(game);
  const rows = spareRows(game, piece, plan, Math.ceil((wanted * presses) / fallTime));
  const untilFall = timing.sinceFall === null ? 0 : fallTime - (timing.sinceFall % fallTime);
  let spareTime = untilFall + rows * fallTime;
  if (typeof rules.lock === 'number' && piece.y + rows === piece.landingY) {
    // The lock delay starts on landing, and part of it may be spent already.
    const untilLanding = rows ? spareTime - fallTime : 0;
    spareTime = untilLanding + rules.lock / pace / 2;
  }
  return Math.floor(Math.max(0, Math.min(wanted, (spareTime - 1) / presses)));
}

/** Whole milliseconds that the piece in play can be left alone: a third of its time to lock. */
export function timeToSpare(game: Game): number {
  const { rules, pace } = game.settings;
  const { piece } = game.getState();
  if (!piece || !isTimed(game, piece)) return Infinity;
  const rows = piece.landingY - piece.y;
  const untilLanding = rows ? rows * fallTimeOf(game) : 0;
  const lockDelay = typeof rules.lock === 'number' ? rules.lock / pace : 0;
  return Math.floor((untilLanding + lockDelay) / 3);
}
