// A `Series` as a Colyseus room: it brings the sockets, the kept seats and the one timer.
import { once } from 'node:events';
import { type Client, type ClientPrivate, ClientState, Protocol, Room } from '@colyseus/core';
import { BEAT_MS, type RoomError, type ServerMessages } from '@minofall/engine/internal';
import { Advert } from './advert';
import { createCode } from './codes';
import { reportResult } from './hooks';
import { Link } from './link';
import { reservationOf } from './listing';
import { messageOf } from './log';
import type { Guest } from './member';
import { readMessage } from './messages';
import type { Config } from './options';
import { Refusal, SHUTTING_DOWN } from './refusal';
import { type RoomSetup, Series } from './series';

/** What the rooms of one server share. */
export interface Site {
  readonly config: Config;
  readonly rooms: Set<GameRoom>;
  /** The calls of `onResult` that are under way. */
  readonly results: Set<Promise<void>>;
  isClosing: boolean;
}

/** How long a guest has to open a socket. */
const RESERVATION_SECONDS = 10;

/** A listing is written again this often, in case Redis has lost it. */
const BEATS_PER_LISTING = 10;

export class GameRoom extends Room {
  override patchRate = 0;
  protected override seatReservationTime = RESERVATION_SECONDS;
  #site!: Site;
  #series!: Series;
  #advert!: Advert;
  readonly #links = new Map<string, Link>();
  /** Gives up a seat that Colyseus keeps for a dropped connection. */
  readonly #kept = new Map<string, () => void>();
  #timer: NodeJS.Timeout | undefined;
  #wakesAt = Infinity;
  #nextBeatAt = performance.now() + BEAT_MS;
  #beats = 0;
  #endsAt = Infinity;
  #reported: Promise<unknown> = Promise.resolve();
  #isOver = false;

  /** No client reaches Colyseus's matchmaking, so these options are all the server's own. */
  override onCreate({ site, game = '' }: { site: Site; game?: string }): void {
    this.#site = site;
    site.rooms.add(this);
    this.roomId = createCode();
    const setup = { code: this.roomId, kind: this.roomName as RoomSetup['kind'], game };
    this.#series = new Series(setup, site.config, {
      send: (id, type, body) => this.#links.get(id)?.client.send(type, body),
      broadcast: (message, members) => {
        const except = members.flatMap(({ id }) => this.#links.get(id)?.client ?? []);
        this.broadcast('match', message, { except });
      },
      drop: (id, error) => this.#drop(id, error),
      report: (result) => {
        const call = reportResult(site.config, result);
        site.results.add(call);
        this.#reported = call.then(() => site.results.delete(call));
      },
    });
    this.#advert = new Advert(this.listing, this.#series);
    this.#log(`opened, ${setup.kind}, for ${game}`);
    // Another process may ask for a room just as this one starts to close.
    if (site.isClosing) setImmediate(() => this.drain());
  }

  protected override async _reserveSeat(
    ...args: Parameters<Room['_reserveSeat']>
  ): Promise<boolean> {
    const [, guest, , , isKeptSeat] = args;
    if (isKeptSeat) return super._reserveSeat(...args);
    const isRefused = this.#isOver || this.#site.isClosing;
    if (isRefused || !this.#series.hasPlace(guest.isSpectator, this.#expected)) return false;
    const reserved = super._reserveSeat(...args);
    this.#advert.update(this.#expected);
    return reserved;
  }

  override onJoin(client: Client, guest: Guest): void {
    this.#link(client);
    this.#run(() => this.#series.join(client.sessionId, guest), client.sessionId);
  }

  override onLeave(client: Client, isForGood: boolean): void {
    const { sessionId: id, reconnectionToken } = client;
    if (!this.#links.delete(id)) return;
    if (!isForGood) this.#keepSeat(id, reconnectionToken);
    this.#run(() => (isForGood ? this.#series.leave(id) : this.#series.setConnected(id, false)));
  }

  #keepSeat(id: string, reconnectionToken: string): void {
    // Given the client itself, Colyseus would keep no seat for one that dropped while connecting.
    const seat = this.allowReconnection({ sessionId: id, reconnectionToken } as Client, 'manual');
    this.#kept.set(id, () => seat.reject(new Error('given up')));
    seat.promise.then(
      (next) => {
        // A new token could be lost on its way, and the seat with it.
        next.reconnectionToken = reconnectionToken;
        this.#kept.delete(id);
        this.#link(next);
        this.#run(() => this.#series.setConnected(id, true));
      },
      () => {},
    );
  }

  /**
   * Matchmaking calls this, from any process. A client may know of a lost connection before the
   * server does, so a seat that seems taken goes to its token's holder unless its socket answers.
   */
  async reclaim(token: string): Promise<{ readonly sessionId?: string; readonly inUse?: true }> {
    const link = [...this.#links.values()].find(({ client }) => client.reconnectionToken === token);
    if (await link?.probe()) return { inUse: true };
    return { sessionId: this.checkReconnectionToken(token) };
  }

  protected override _onMessage(client: Client & ClientPrivate, bytes: Buffer): void {
    const link = this.#links.get(client.sessionId);
    if (link?.client !== client) return;
    this.#run(() => {
      link.countMessage();
      const isJoining = bytes[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING;
      if (isJoining || bytes[0] === Protocol.LEAVE_ROOM) super._onMessage(client, bytes);
      else this.#series.receive(client.sessionId, readMessage(bytes, this.#site.config.games));
    }, client.sessionId);
  }

  /** Lets a running round finish, up to the limit, and resolves when the room has closed. */
  drain(): Promise<unknown> {
    const closed = once(this._events, 'disconnect');
    this.#endsAt = performance.now() + this.#site.config.limits.shutdownMs;
    this.#run(() => this.#series.close());
    return closed;
  }

  /** Colyseus would disconnect everyone here, but `drain` has been called. */
  override onBeforeShutdown(): void {}

  override onDispose(): void {
    this.#isOver = true;
    this.#site.rooms.delete(this);
    clearTimeout(this.#timer);
    for (const timer of Object.values(this.reservedSeatTimeouts)) clearTimeout(timer);
    this.#log('closed');
  }

  /** The guests who have a reservation and have yet to connect. */
  get #expected(): Guest[] {
    const seats = Object.values(this.reservedSeats);
    return seats.filter(([, , isUsed, isKept]) => !isUsed && !isKept).map(([guest]) => guest);
  }

  #log(event: string): void {
    this.#site.config.log(`room ${this.roomId}: ${event}`);
  }

  #link(client: Client): void {
    const id = client.sessionId;
    const link = new Link(client, this.#site.config.limits, (check) => {
      if (this.#links.get(id) === link) this.#run(check, id);
    });
    this.#links.set(id, link);
  }

  /** Takes someone out of the room for good, with a last message. */
  #dismiss<Type extends 'error' | 'move'>(
    id: string,
    type: Type,
    body: ServerMessages[Type],
  ): void {
    const client = this.#links.get(id)?.client;
    this.#links.delete(id);
    this.#kept.get(id)?.();
    this.#kept.delete(id);
    if (client) {
      client.send(type, body);
      // A client that is still joining gets no messages, so the reason for the close has the code too.
      client.leave(Protocol.WS_CLOSE_CONSENTED, 'code' in body ? body.code : '');
      this._forciblyCloseClient(client as Client & ClientPrivate, Protocol.WS_CLOSE_CONSENTED);
    }
    if (!this.#isOver) this.#series.leave(id);
  }

  #drop(id: string, { code, message }: RoomError): void {
    this.#log(`dropped a client (${code}): ${message}`);
    this.#dismiss(id, 'error', { code, message });
  }

  #end(error: RoomError): void {
    if (this.#isOver) return;
    this.#isOver = true;
    for (const id of [...this.#links.keys()]) this.#dismiss(id, 'error', error);
    void this.disconnect();
  }

  /** Every event goes through here. A refusal drops the client `from`, and any other error ends this room alone. */
  #run(action: () => void, from?: string): void {
    if (this.#isOver) return;
    try {
      this.#dropIfRefused(from, action);
      if (this.#series.update()) this.#advert.update(this.#expected);
      this.#sleep();
    } catch (error) {
      this.#log(`failed: ${messageOf(error)}`);
      this.#end({ code: 'roomLost', message: 'The room failed on the server.' });
    }
  }

  #dropIfRefused(id: string | undefined, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (id === undefined || !(error instanceof Refusal)) throw error;
      this.#drop(id, error);
    }
  }

  /** Sets the timer for what is due next. On a closing server, a room with no round ends instead. */
  #sleep(): void {
    if (this.#site.isClosing && !this.#series.isPlaying) {
      clearTimeout(this.#timer);
      void this.#reported.then(() => this.#end({ code: 'shuttingDown', message: SHUTTING_DOWN }));
      return;
    }
    const dueAt = Math.min(this.#series.dueAt, this.#nextBeatAt, this.#endsAt);
    // The timer is left alone unless it would be late, since most events change nothing that is due.
    if (dueAt > this.#wakesAt - 1) return;
    clearTimeout(this.#timer);
    this.#wakesAt = dueAt;
    const wait = Math.max(0, Math.ceil(dueAt - performance.now()));
    this.#timer = setTimeout(() => this.#run(() => this.#wake()), wait);
  }

  #wake(): void {
    const now = performance.now();
    this.#wakesAt = Infinity;
    if (now >= this.#endsAt) this.#series.endRound();
    if (now < this.#nextBeatAt) return;
    this.#nextBeatAt = now + BEAT_MS;
    if (!this.#series.isPlaying) this.broadcast('beat', null);
    for (const [id, link] of this.#links) {
      this.#dropIfRefused(id, () => link.beat());
    }
    this.#advert.update(this.#expected, ++this.#beats % BEATS_PER_LISTING === 0);
    this.#moveLonePlayer().catch((error) => this.#log(`matchmaking failed: ${messageOf(error)}`));
  }

  async #moveLonePlayer(): Promise<void> {
    const found = await this.#advert.findCompany();
    if (!found) return;
    const reservation = reservationOf(found.seat, this.#site.config.limits);
    this.#run(() => this.#dismiss(found.player.id, 'move', reservation));
  }
}
