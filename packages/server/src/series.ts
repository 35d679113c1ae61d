// The rules of a room: who has a seat, when a round starts, and who wins the series. It has no
// socket or timer: call `update` at `dueAt`, and after any other call.
import {
  type ClientMessages,
  MAX_PLAYERS,
  type RoomError,
  type RoomState,
} from '@minofall/engine/internal';
import type { OfferedGame } from './games';
import type { ServerResult } from './hooks';
import {
  canStart,
  createMember,
  describeMember,
  type Guest,
  isConnected,
  type Member,
} from './member';
import type { ClientMessage } from './messages';
import type { Config } from './options';
import { Publisher, type SharedState, type Sockets } from './publisher';
import { refuse } from './refusal';
import { Round } from './round';

export type RoomSetup = Pick<RoomState, 'code' | 'kind' | 'game'>;

/** What a room does to the world outside it. */
export interface Outlet extends Sockets {
  /** Must call `leave`. */
  drop(id: string, error: RoomError): void;
  report(result: ServerResult): void;
}

export class Series {
  readonly #setup: RoomSetup;
  readonly #config: Config;
  readonly #outlet: Outlet;
  readonly #publisher: Publisher;
  readonly #isQuick: boolean;
  /** In the order in which they came. */
  #members: readonly Member[] = [];
  #game: string;
  #winsNeeded: number;
  #phase: RoomState['phase'] = 'lobby';
  /** The one that is being played, or the last. */
  #round: Round | undefined;
  #startsAt = Infinity;
  #isClosing = false;

  constructor(setup: RoomSetup, config: Config, outlet: Outlet) {
    this.#setup = setup;
    this.#config = config;
    this.#outlet = outlet;
    this.#publisher = new Publisher(outlet);
    this.#isQuick = setup.kind === 'quick';
    this.#game = setup.game;
    this.#winsNeeded = this.#isQuick ? 1 : 2;
  }

  get isPlaying(): boolean {
    return this.#phase === 'round';
  }

  get game(): string {
    return this.#game;
  }

  /** The players who are there and ready for the next round. */
  get ready(): readonly Member[] {
    return this.#players.filter(canStart);
  }

  /** On the clock of `performance.now`. */
  get dueAt(): number {
    const expiries = this.#members.map((member) => this.#expiryOf(member));
    return Math.min(
      this.#startsAt,
      this.#publisher.dueAt,
      this.#round?.dueAt ?? Infinity,
      ...expiries,
    );
  }

  /** Whether there is a place for one more, besides those who are `expected` to connect. */
  hasPlace(isSpectator: boolean, expected: readonly Guest[]): boolean {
    const coming = expected.filter((guest) => guest.isSpectator === isSpectator).length;
    const alike = this.#members.filter(({ role }) => (role === 'spectator') === isSpectator);
    if (isSpectator) return alike.length + coming < this.#config.limits.spectators;
    if (alike.length + coming < MAX_PLAYERS) return true;
    // A full quick match with one ready player takes one more, in the seat of someone who is not ready.
    const ready = alike.filter(({ isReady }) => isReady).length + coming;
    return this.#isQuick && !this.isPlaying && ready === 1;
  }

  join(id: string, { identity, isSpectator }: Guest): void {
    const seated = this.#members.filter(({ role }) => role !== 'spectator');
    if (!isSpectator && seated.length >= MAX_PLAYERS) {
      const idle = this.#isQuick && !this.isPlaying && seated.find(({ isReady }) => !isReady);
      if (!idle) refuse('roomFull', 'The room is full.');
      this.#outlet.drop(idle.id, { code: 'idle', message: 'Your seat went to a waiting player.' });
    }
    const role = isSpectator ? 'spectator' : this.#phase === 'lobby' ? 'player' : 'waiting';
    const member = createMember(id, identity, role);
    // To enter a quick match is to ask for its next round.
    member.isReady = this.#isQuick && !isSpectator;
    this.#members = [...this.#members, member];
    this.#publisher.noteChange();
  }

  setConnected(id: string, isBack: boolean): void {
    const member = this.#find(id);
    if (!member) return;
    member.droppedAt = isBack ? Infinity : performance.now();
    member.isWelcomed = false;
    this.#publisher.noteChange();
  }

  leave(id: string): void {
    const member = this.#find(id);
    if (!member) return;
    this.setConnected(id, false);
    this.#members = this.#members.filter((each) => each !== member);
    this.#round?.resign(member);
  }

  /** Throws a `Refusal` for what this client may not send. What merely comes too late is ignored. */
  receive(id: string, { type, body }: ClientMessage): void {
    const member = this.#find(id);
    if (!member) return;
    if (member.role === 'spectator') refuse('invalid', 'A spectator can change nothing.');
    if (type === 'report') {
      if (body.round === this.#round?.id) this.#round.takeReport(member, body);
      return;
    }
    member.activeAt = performance.now();
    if (type === 'ready') this.#setReady(member, body);
    else if (member !== this.#maker) refuse('invalid', "Only the room's maker may do that.");
    else if (type === 'setup') this.#changeSetup(body);
    else this.#remove(body);
  }

  /** No round starts after this. */
  close(): void {
    this.#isClosing = true;
  }

  endRound(): void {
    this.#round?.catchUp().end();
  }

  /** Does all that is due, and tells everyone. Returns whether it told them of a change. */
  update(): boolean {
    const now = performance.now();
    this.#round?.catchUp();
    this.#dropExpired(now);
    if (this.isPlaying) this.#finishRound(now);
    if (this.#phase === 'break' && this.#players.length < 2) this.#endSeries();
    if (!this.isPlaying) this.#startWhenDue(now);
    if (now < this.#publisher.dueAt) return false;
    this.#publisher.publish(this.#describe(now), this.#round, this.#members, now);
    return true;
  }

  get #players(): Member[] {
    return this.#members.filter(({ role }) => role === 'player');
  }

  get #maker(): Member | undefined {
    return this.#isQuick ? undefined : this.#players[0];
  }

  #find(id: string): Member | undefined {
    return this.#members.find((member) => member.id === id);
  }

  /** Nobody is dropped as idle in the middle of a round. */
  #expiryOf({ droppedAt, activeAt }: Member): number {
    const { reconnectMs, idleMs } = this.#config.limits;
    return Math.min(droppedAt + reconnectMs, this.isPlaying ? Infinity : activeAt + idleMs);
  }

  #dropExpired(now: number): void {
    for (const member of this.#members) {
      if (now < this.#expiryOf(member)) continue;
      const error: RoomError = isConnected(member)
        ? { code: 'idle', message: 'You did nothing for too long.' }
        : { code: 'roomLost', message: 'The connection did not come back in time.' };
      this.#outlet.drop(member.id, error);
    }
  }

  #setReady(member: Member, isReady: boolean): void {
    if (member.isReady === isReady || this.#round?.isPlayedBy(member)) return;
    member.isReady = isReady;
    this.#publisher.noteChoice();
  }

  #changeSetup({
    game = this.#game,
    winsNeeded = this.#winsNeeded,
  }: ClientMessages['setup']): void {
    if (this.#phase !== 'lobby' || (game === this.#game && winsNeeded === this.#winsNeeded)) return;
    this.#game = game;
    this.#winsNeeded = winsNeeded;
    for (const member of this.#members) member.isReady = false;
    this.#publisher.noteChoice();
  }

  /** Someone who is removed resigns, so a maker who could remove a rival in play would win every round. */
  #remove(id: string): void {
    const member = this.#find(id);
    if (!member || member === this.#maker || this.#round?.isPlayedBy(member)) return;
    this.#outlet.drop(id, { code: 'removed', message: "The room's maker removed you." });
  }

  #startWhenDue(now: number): void {
    if (this.#isClosing) return;
    const { ready } = this;
    const players = this.#players;
    if (this.#isQuick) {
      const soon = now + this.#config.limits.quickStartMs;
      this.#startsAt = ready.length < 2 ? Infinity : Math.min(this.#startsAt, soon);
      if (now >= this.#startsAt) this.#startRound(ready);
    } else if (now >= this.#startsAt || (ready.length >= 2 && ready.length === players.length)) {
      this.#startRound(players);
    }
  }

  #startRound(sides: readonly Member[]): void {
    const { games, limits } = this.#config;
    const isFirst = this.#phase === 'lobby';
    const { id = 0, number = 0 } = this.#round ?? {};
    const game = (games.get(this.#game) as OfferedGame).options;
    const setup = { id: id + 1, number: isFirst ? 1 : number + 1, sides, game };
    this.#round = new Round(setup, limits, (message, to) =>
      this.#publisher.relay(message, to, this.#members),
    );
    this.#enterPhase('round');
    for (const member of sides) member.isReady = false;
    for (const member of this.#members) {
      if (isFirst) member.wins = 0;
      member.isWelcomed = false;
    }
  }

  #finishRound(now: number): void {
    const { result, sides, startedAt } = this.#round as Round;
    if (!result) return;
    const winner = sides[result.winner ?? -1];
    if (winner) winner.wins++;
    this.#enterPhase('break', now + this.#config.limits.breakMs);
    for (const member of this.#members) {
      // Only a player who pressed no key in the whole round has been idle during it.
      if (member.role !== 'player' || member.activeAt > startedAt) member.activeAt = now;
    }
    if (this.#isQuick || this.#isClosing || winner?.wins === this.#winsNeeded) this.#endSeries();
    this.#outlet.report({ room: this.#setup.code, gameName: this.#game, ...result });
  }

  #endSeries(): void {
    this.#enterPhase('lobby');
    for (const member of this.#members) {
      if (member.role === 'waiting') member.role = 'player';
      // Being ready for the next round is not asking for a rematch.
      else if (!this.#isQuick) member.isReady = false;
    }
  }

  #enterPhase(phase: RoomState['phase'], startsAt = Infinity): void {
    this.#phase = phase;
    this.#startsAt = startsAt;
    this.#publisher.noteChange();
  }

  #describe(now: number): SharedState {
    const watchers = this.#members.filter(({ role }) => role !== 'player');
    return {
      ...this.#setup,
      phase: this.#phase,
      game: this.#game,
      winsNeeded: this.#winsNeeded,
      players: this.#players.map(describeMember),
      spectators: watchers.filter(isConnected).length,
      maker: this.#maker?.id ?? null,
      startsIn: this.#startsAt === Infinity ? null : Math.round(this.#startsAt - now),
      round: this.#round?.describe(this.#phase === 'lobby') ?? null,
    };
  }
}
