// One round of a room: who has which board, and a referee on real time.
import { randomInt } from 'node:crypto';
import type { GameOptions } from '@minofall/engine';
import type { RoomRound } from '@minofall/engine/internal';
import {
  createReferee,
  type Referee,
  type RefereeMessage,
  type Report,
} from '@minofall/engine/match';
import type { ServerResult } from './hooks';
import type { Limits } from './limits';
import { describeMember, type Member } from './member';
import { refuse } from './refusal';

interface RoundSetup {
  /** Counts the room's rounds from 1. */
  readonly id: number;
  /** Counts the rounds of the series from 1. */
  readonly number: number;
  readonly sides: readonly Member[];
  readonly game: GameOptions;
}

/** With no receiver, the message is for all. */
type Send = (message: RefereeMessage, to: Member | undefined) => void;

export class Round {
  readonly id: number;
  readonly number: number;
  readonly sides: readonly Member[];
  readonly startedAt = performance.now();
  readonly #referee: Referee;
  readonly #expect: ServerResult['expect'];
  #advancedAt = this.startedAt;

  constructor({ id, number, sides, game }: RoundSetup, limits: Limits, send: Send) {
    this.id = id;
    this.number = number;
    this.sides = sides;
    // Each player may have a handling of their own, so a replay is not expected to have the game's.
    const { repeat, ...shared } = game;
    this.#expect = { ...shared, players: sides.length, seed: game.seed ?? randomInt(2 ** 32) };
    const { countdownMs, roundMs } = limits;
    this.#referee = createReferee({ ...this.#expect, repeat, countdownMs, roundMs });
    this.#referee.onMessage((message, to) => send(message, to === null ? undefined : sides[to]));
  }

  /** On the clock of `performance.now`. */
  get dueAt(): number {
    return this.#advancedAt + this.#referee.timeUntilDue();
  }

  get result(): Omit<ServerResult, 'room' | 'gameName'> | null {
    const result = this.#referee.getResult();
    if (!result) return null;
    return { ...result, expect: this.#expect, players: this.sides.map(({ identity }) => identity) };
  }

  describe(isFinal: boolean): RoomRound {
    return { id: this.id, number: this.number, sides: this.sides.map(describeMember), isFinal };
  }

  /** The referee, brought up to this moment. */
  catchUp(): Referee {
    const before = this.#advancedAt;
    this.#advancedAt = performance.now();
    this.#referee.advance(this.#advancedAt - before);
    return this.#referee;
  }

  /** It does not advance the referee, whose news must not overtake a welcome. */
  welcome(member: Member): RefereeMessage {
    return this.#referee.welcome(this.#sideOf(member));
  }

  /** Whether the round goes on, and has a board of theirs. */
  isPlayedBy(member: Member): boolean {
    return this.#sideOf(member) !== undefined;
  }

  resign(member: Member): void {
    const side = this.#sideOf(member);
    if (side !== undefined) this.catchUp().resign(side);
  }

  /** Throws a `Refusal` if the referee refuses it. */
  takeReport(member: Member, report: Report): void {
    const side = this.#sideOf(member);
    if (side === undefined) return;
    const verdict = this.catchUp().receive(side, report);
    if (!verdict.ok) {
      const { code, message } = verdict.error;
      refuse(code === 'tooLarge' || code === 'tooMuchWork' ? 'overLimit' : 'invalid', message);
    }
    // A page reports by itself, so only a key, which is packed as a number, shows that someone is there.
    // A referee that has just found the result has not checked the report.
    if (!this.result && report.entries.some(([, change]) => typeof change === 'number')) {
      member.activeAt = performance.now();
    }
  }

  #sideOf(member: Member): number | undefined {
    const side = this.sides.indexOf(member);
    return side < 0 || this.#referee.getResult() ? undefined : side;
  }
}
