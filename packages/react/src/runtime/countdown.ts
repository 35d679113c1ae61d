import type { Action, Clock, Game } from '@minofall/engine';
import { isDirection } from './commands';
import { isTimed } from './goals';

const COUNTS = 3;
const MS_PER_COUNT = 600;

/** The 3, 2, 1 before a game. Input does nothing during it, but held directions are remembered. */
export class Countdown implements Clock {
  #msLeft = COUNTS * MS_PER_COUNT;
  /** These are pressed when the game begins, in the order in which they went down. */
  readonly heldKeys = new Set<Action>();

  /** 3, 2, 1, and 0 once it is over. */
  get count(): number {
    return Math.ceil(this.#msLeft / MS_PER_COUNT);
  }

  advance(ms: number): void {
    this.#msLeft = Math.max(0, this.#msLeft - ms);
  }

  timeUntilDue(): number {
    return this.#msLeft - (this.count - 1) * MS_PER_COUNT;
  }

  input(kind: 'dispatch' | 'press' | 'release', action: Action): void {
    if (kind === 'press' && isDirection(action)) this.heldKeys.add(action);
    if (kind === 'release') this.heldKeys.delete(action);
  }
}

/** A game that is already under way gets none. By default only a timed game does. */
export function countdownFor(game: Game | undefined, isWanted?: boolean): Countdown | null {
  const isNew = game?.getState().piece && !game.getTime() && !game.getStats().keys;
  return isNew && (isWanted ?? isTimed(game.settings)) ? new Countdown() : null;
}
