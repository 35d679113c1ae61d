import type { Action, Game } from '@minofall/engine';
import { isDirection } from './commands';
import { isTimed } from './goals';
import type { Behavior } from './preferences';

const COUNTS = 3;
const MS_PER_COUNT = 600;

/** The 3, 2, 1 before a game. Input does nothing during it, but held directions are remembered. */
export class Countdown {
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

  input(kind: 'dispatch' | 'press' | 'release', action: Action): void {
    if (kind === 'press' && isDirection(action)) this.heldKeys.add(action);
    if (kind === 'release') this.heldKeys.delete(action);
  }
}

/** A game that is already under way gets none. */
export function countdownFor(game: Game | null, { hasCountdown }: Behavior): Countdown | null {
  const isNew = game?.getState().piece && !game.getTime() && !game.getStats().keys;
  return isNew && (hasCountdown ?? isTimed(game.settings)) ? new Countdown() : null;
}
