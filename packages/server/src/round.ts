// One round of a room: a referee on real time.
import { randomInt } from 'node:crypto';
import type { GameOptions } from '@minofall/engine';
import { createReferee, type Referee, type RefereeMessage } from '@minofall/engine/match';
import type { RoundResult } from './hooks';
import type { Limits } from './limits';

type Outcome = Omit<RoundResult, 'room' | 'game' | 'players'>;

export class Round {
  readonly #referee: Referee;
  readonly #expect: Outcome['expect'];
  #advancedAt = performance.now();

  constructor(game: GameOptions, players: number, { countdownMs, roundMs }: Limits) {
    // Each player may have a handling of their own, so a replay is not expected to have the game's.
    const { repeat, ...shared } = game;
    this.#expect = { ...shared, players, seed: game.seed ?? randomInt(2 ** 32) };
    const times = { countdown: countdownMs, timeout: roundMs };
    this.#referee = createReferee({ ...this.#expect, repeat, ...times });
  }

  /** The referee, brought up to this moment. */
  now(): Referee {
    const before = this.#advancedAt;
    this.#advancedAt = performance.now();
    this.#referee.advance(this.#advancedAt - before);
    return this.#referee;
  }

  /** It does not advance the referee, whose news must not overtake a welcome. */
  welcome(side: number | undefined): RefereeMessage {
    return this.#referee.welcome(side);
  }

  /** On the clock of `performance.now`. */
  get dueAt(): number {
    return this.#advancedAt + this.#referee.timeUntilDue();
  }

  /** Once the round is over: how it went, and the message that shows its end. */
  getEnd(): { readonly outcome: Outcome; readonly sync: RefereeMessage } | null {
    const result = this.#referee.getResult();
    return (
      result && { outcome: { ...result, expect: this.#expect }, sync: this.welcome(undefined) }
    );
  }
}
