// The rules of a room: who has a seat, when a round starts, and who wins the series. It has no
// socket or timer: call `update` at `dueAt`, and after any other call.
import {
  isRecord,
  type RoomError,
  type RoomPlayer,
  type RoomState,
  type ServerMessages,
} from '@minofall/engine/internal';
import type { RefereeMessage, Report } from '@minofall/engine/match';
import type { OfferedGame } from './games';
import type { Identity, RoundResult } from './hooks';
import type { Config } from './options';
import { refuse, UNKNOWN_GAME } from './refusal';
import { Round } from './round';

const MAX_PLAYERS = 8;
const MAX_WINS = 9;

export interface RoomSetup {
  readonly code: string;
  readonly kind: RoomState['kind'];
  readonly game: string;
}

/** Someone who has been admitted. */
export interface Guest {
  readonly identity: Identity;
  readonly isSpectator: boolean;
}

/** What a room does to the world outside it. */
export interface Outlet {
  send<Type extends keyof ServerMessages>(to: string, type: Type, body: ServerMessages[Type]): void;
  broadcast(message: RefereeMessage, except: readonly string[]): void;
  /** Must call `leave`. */
  drop(id: string, error: RoomError): void;
  report(result: RoundResult): void;
}

interface Member {
  readonly id: string;
  readonly identity: Identity;
  /** One who is `waiting` gets a seat when the series ends. */
  role: 'player' | 'waiting' | 'spectator';
  isReady: boolean;
  wins: number;
  /** When their connection dropped, or `Infinity` while they have one. */
  droppedAt: number;
  activeAt: number;
}

interface LastRound {
  readonly id: number;
  readonly number: number;
  readonly sides: readonly Member[];
  /** Its last message, once it is over. */
  sync?: RefereeMessage;
}

const isConnected = (member: Member): boolean => member.droppedAt === Infinity;
const canStart = (member: Member): boolean => member.isReady && isConnected(member);

function describe(member: Member): RoomPlayer {
  const { id, identity, isReady, wins } = member;
  return { id, name: identity.name, isReady, isConnected: isConnected(member), wins };
}

export class Series {
  readonly #setup: RoomSetup;
  readonly #config: Config;
  readonly #outlet: Outlet;
  /** In the order in which they came. */
  readonly #members = new Map<string, Member>();
  /** Those who have yet to be sent the round. They get none of its news until then. */
  readonly #unwelcomed = new Set<Member>();
  #game: string;
  #winsNeeded: number;
  #phase: RoomState['phase'] = 'lobby';
  #round: Round | undefined;
  #last: LastRound | undefined;
  #startsAt = Infinity;
  #hasChanged = false;
  #isClosing = false;

  constructor(setup: RoomSetup, config: Config, outlet: Outlet) {
    this.#setup = setup;
    this.#config = config;
    this.#outlet = outlet;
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
  get ready(): readonly Pick<Member, 'id' | 'identity'>[] {
    return this.#players.filter(canStart);
  }

  /** On the clock of `performance.now`. */
  get dueAt(): number {
    let dueAt = Math.min(this.#startsAt, this.#round?.dueAt ?? Infinity);
    for (const member of this.#members.values()) dueAt = Math.min(dueAt, this.#expiryOf(member));
    return dueAt;
  }

  /** Whether there is a place for one more, besides those who are `expected` to connect. */
  hasPlace(isSpectator: boolean, expected: readonly Guest[]): boolean {
    const coming = expected.filter((guest) => guest.isSpectator === isSpectator).length;
    const alike = this.#all.filter(({ role }) => (role === 'spectator') === isSpectator);
    if (isSpectator) return alike.length + coming < this.#config.limits.spectators;
    if (alike.length + coming < MAX_PLAYERS) return true;
    // Seats of those who do nothing must not keep a lone player from an opponent.
    const ready = alike.filter(({ isReady }) => isReady).length + coming;
    return this.#isQuick && !this.isPlaying && ready === 1;
  }

  join(id: string, { identity, isSpectator }: Guest): void {
    const seated = this.#all.filter(({ role }) => role !== 'spectator');
    if (!isSpectator && seated.length >= MAX_PLAYERS) {
      const idle = this.#isQuick && !this.isPlaying && seated.find(({ isReady }) => !isReady);
      if (!idle) refuse('roomFull', 'The room is full.');
      this.#outlet.drop(idle.id, { code: 'idle', message: 'Your seat went to a waiting player.' });
    }
    const role = isSpectator ? 'spectator' : this.#phase === 'lobby' ? 'player' : 'waiting';
    // To enter a quick match is to ask for its next round.
    const isReady = this.#isQuick && !isSpectator;
    const activeAt = performance.now();
    this.#members.set(id, { id, identity, role, isReady, wins: 0, droppedAt: Infinity, activeAt });
    this.setConnected(id, true);
  }

  setConnected(id: string, isBack: boolean): void {
    const member = this.#members.get(id);
    if (!member) return;
    member.droppedAt = isBack ? Infinity : performance.now();
    if (isBack) this.#unwelcomed.add(member);
    this.#hasChanged = true;
  }

  leave(id: string): void {
    const member = this.#members.get(id);
    if (!member) return;
    this.#members.delete(id);
    this.#unwelcomed.delete(member);
    member.droppedAt = performance.now();
    this.#hasChanged = true;
    const side = this.#sideOf(member);
    if (side !== undefined) this.#round?.now().resign(side);
  }

  /** Throws a `Refusal` for what no honest client sends. What merely comes too late is ignored. */
  receive(id: string, type: unknown, body: unknown): void {
    const member = this.#members.get(id);
    if (!member) return;
    if (member.role === 'spectator') refuse('invalid', 'A spectator can change nothing.');
    if (type !== 'report') member.activeAt = performance.now();
    if (type === 'report') this.#takeReport(member, body);
    else if (type === 'ready') this.#setReady(member, body);
    else if (type !== 'setup' && type !== 'remove') refuse('invalid', 'Unknown type of message.');
    else if (member !== this.#maker) refuse('invalid', "Only the room's maker may do that.");
    else if (type === 'setup') this.#changeSetup(body);
    else this.#remove(member, body);
  }

  /** No round starts after this. */
  close(): void {
    this.#isClosing = true;
  }

  endRound(): void {
    this.#round?.now().end();
  }

  /** Does all that is due, and tells everyone. Returns whether the room's state has changed. */
  update(): boolean {
    const now = performance.now();
    this.#round?.now();
    this.#dropExpired(now);
    this.#finishRound(now);
    if (this.#phase === 'break' && this.#players.length < 2) this.#endSeries();
    if (!this.isPlaying) this.#startWhenDue(now);
    if (!this.#hasChanged) return false;
    this.#hasChanged = false;
    this.#publish(now);
    return true;
  }

  get #isQuick(): boolean {
    return this.#setup.kind === 'quick';
  }

  get #all(): Member[] {
    return [...this.#members.values()];
  }

  get #players(): Member[] {
    return this.#all.filter(({ role }) => role === 'player');
  }

  get #maker(): Member | undefined {
    return this.#isQuick ? undefined : this.#players[0];
  }

  #sideOf(member: Member): number | undefined {
    const side = this.#last?.sides.indexOf(member) ?? -1;
    return side < 0 ? undefined : side;
  }

  /** Nobody is dropped as idle in the middle of a round. */
  #expiryOf({ droppedAt, activeAt }: Member): number {
    const { reconnectMs, idleMs } = this.#config.limits;
    return Math.min(droppedAt + reconnectMs, this.isPlaying ? Infinity : activeAt + idleMs);
  }

  #dropExpired(now: number): void {
    for (const member of this.#members.values()) {
      if (now < this.#expiryOf(member)) continue;
      const error: RoomError = isConnected(member)
        ? { code: 'idle', message: 'You did nothing for too long.' }
        : { code: 'roomLost', message: 'The connection did not come back in time.' };
      this.#outlet.drop(member.id, error);
    }
  }

  #takeReport(member: Member, body: unknown): void {
    if (!isRecord(body) || !Number.isInteger(body.round)) refuse('invalid', 'A report is damaged.');
    const side = this.#sideOf(member);
    if (!this.#round || body.round !== this.#last?.id || side === undefined) return;
    const verdict = this.#round.now().receive(side, body);
    if (!verdict.ok) {
      const { code, message } = verdict.error;
      refuse(code === 'tooLarge' ? 'overLimit' : 'invalid', message);
    }
    // A page reports by itself, so only a key, which is packed as a number, shows that someone is there.
    const { entries } = body as unknown as Report;
    if (entries?.some?.((entry) => typeof entry?.[1] === 'number')) {
      member.activeAt = performance.now();
    }
  }

  #setReady(member: Member, isReady: unknown): void {
    if (typeof isReady !== 'boolean') refuse('invalid', '"ready" must be true or false.');
    if (member.isReady === isReady) return;
    if (this.isPlaying && this.#sideOf(member) !== undefined) return;
    member.isReady = isReady;
    this.#hasChanged = true;
  }

  #changeSetup(body: unknown): void {
    if (!isRecord(body)) refuse('invalid', '"setup" must be an object.');
    const { game = this.#game, winsNeeded: wins = this.#winsNeeded } = body;
    if (typeof game !== 'string' || !this.#config.games.has(game)) {
      refuse('unknownGame', UNKNOWN_GAME);
    }
    if (typeof wins !== 'number' || !Number.isInteger(wins) || wins < 1 || wins > MAX_WINS) {
      refuse('invalid', `"winsNeeded" must be a whole number from 1 to ${MAX_WINS}.`);
    }
    if (this.#phase !== 'lobby' || (game === this.#game && wins === this.#winsNeeded)) return;
    this.#game = game;
    this.#winsNeeded = wins;
    for (const member of this.#all) member.isReady = false;
    this.#hasChanged = true;
  }

  #remove(maker: Member, id: unknown): void {
    if (typeof id !== 'string') refuse('invalid', '"remove" must be the id of a player.');
    if (id === maker.id || !this.#members.has(id)) return;
    this.#outlet.drop(id, { code: 'removed', message: "The room's maker removed you." });
  }

  #startWhenDue(now: number): void {
    if (this.#isClosing) return;
    const players = this.#players;
    const ready = players.filter(canStart);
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
    const { id = 0, number = 0 } = this.#last ?? {};
    this.#round = new Round((games.get(this.#game) as OfferedGame).options, sides.length, limits);
    this.#round.now().onMessage((message, side) => {
      const to = side === null ? undefined : (sides[side] as Member);
      if (!to)
        this.#outlet.broadcast(
          message,
          [...this.#unwelcomed].map((member) => member.id),
        );
      else if (!this.#unwelcomed.has(to)) this.#outlet.send(to.id, 'match', message);
    });
    this.#last = { id: id + 1, number: isFirst ? 1 : number + 1, sides };
    this.#phase = 'round';
    this.#startsAt = Infinity;
    this.#hasChanged = true;
    for (const member of sides) member.isReady = false;
    for (const member of this.#all) {
      if (isFirst) member.wins = 0;
      this.#unwelcomed.add(member);
    }
  }

  #finishRound(now: number): void {
    const end = this.#round?.getEnd();
    if (!end || !this.#last) return;
    const { sides } = this.#last;
    const winner = sides[end.outcome.winner ?? -1];
    if (winner) winner.wins++;
    this.#last.sync = end.sync;
    this.#round = undefined;
    this.#phase = 'break';
    this.#startsAt = now + this.#config.limits.breakMs;
    this.#hasChanged = true;
    // Watching is all that these could do.
    for (const member of this.#all) if (member.role !== 'player') member.activeAt = now;
    if (this.#isQuick || this.#isClosing || winner?.wins === this.#winsNeeded) this.#endSeries();
    const players = sides.map(({ identity }) => identity);
    this.#outlet.report({ room: this.#setup.code, game: this.#game, players, ...end.outcome });
  }

  #endSeries(): void {
    this.#phase = 'lobby';
    this.#startsAt = Infinity;
    for (const member of this.#all) {
      if (member.role === 'waiting') member.role = 'player';
      // Being ready for the next round is not asking for a rematch.
      else if (!this.#isQuick) member.isReady = false;
    }
  }

  #publish(now: number): void {
    const players = this.#players;
    const last = this.#last;
    const state = {
      ...this.#setup,
      phase: this.#phase,
      game: this.#game,
      winsNeeded: this.#winsNeeded,
      players: players.map(describe),
      spectators: this.#all.filter((each) => each.role !== 'player' && isConnected(each)).length,
      maker: this.#maker?.id ?? null,
      startsIn: this.#startsAt === Infinity ? null : Math.round(this.#startsAt - now),
      round: last
        ? {
            id: last.id,
            number: last.number,
            sides: last.sides.map(describe),
            isFinal: this.#phase === 'lobby',
          }
        : null,
    };
    for (const member of this.#all.filter(isConnected)) {
      const { id, role } = member;
      this.#outlet.send(id, 'room', { ...state, you: id, isWaiting: role === 'waiting' });
      if (!this.#unwelcomed.delete(member)) continue;
      const welcome = this.#round?.welcome(this.#sideOf(member)) ?? last?.sync;
      if (welcome) this.#outlet.send(id, 'match', welcome);
    }
  }
}
