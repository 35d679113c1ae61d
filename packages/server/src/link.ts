// One client's socket: its rate of messages, and whether it is alive and reading.
import { once } from 'node:events';
import { type Client, ClientState } from '@colyseus/core';
import type { WebSocketClient } from '@colyseus/ws-transport';
import { MAX_SILENT_BEATS } from '@minofall/engine/internal';
import type { Limits } from './limits';
import { refuse } from './refusal';

/** After a stall, the messages of this many seconds may come at once. */
const BURST_SECONDS = 5;

/** Colyseus waits 2 s for a room on another process, so this must be less. */
const PROBE_MS = 1000;

export class Link {
  readonly client: Client;
  readonly #socket: WebSocketClient['ref'];
  readonly #limits: Limits;
  #allowance = Infinity;
  #countedAt = 0;
  #silentBeats = 0;
  #beats = 0;

  /** `run` gets the check of each frame that is no message. A check may throw a `Refusal`. */
  constructor(client: Client, limits: Limits, run: (check: () => void) => void) {
    this.client = client;
    this.#socket = (client as WebSocketClient).ref;
    this.#limits = limits;
    const count = () => run(() => this.countMessage());
    // After an error the socket closes itself, with a code that tells the client why.
    const fail = () => run(() => refuse('invalid', 'A frame was too large or damaged.'));
    this.#socket.on('ping', count).on('pong', count).on('error', fail);
  }

  /** Throws a `Refusal` if the client is over its rate. */
  countMessage(): void {
    const rate = this.#limits.messagesPerSecond;
    const now = performance.now();
    const earned = ((now - this.#countedAt) * rate) / 1000;
    this.#allowance = Math.min(rate * BURST_SECONDS, this.#allowance + earned) - 1;
    this.#countedAt = now;
    this.#silentBeats = 0;
    if (this.#allowance < 0) refuse('overLimit', `More than ${rate} messages came in a second.`);
  }

  /** Cuts a socket that has gone silent. Throws a `Refusal` if the client does not take its messages. */
  beat(): void {
    // Until a client confirms that it has joined, Colyseus holds back all that is sent to it.
    const isStuck = ++this.#beats > MAX_SILENT_BEATS && this.client.state !== ClientState.JOINED;
    if (++this.#silentBeats > MAX_SILENT_BEATS || isStuck) this.#socket.terminate();
    else if (this.#socket.bufferedAmount > this.#limits.unreadBytes) {
      refuse('overLimit', 'The client does not read what it is sent.');
    } else if (this.#silentBeats > 1) this.#socket.ping();
  }

  /** Cuts the socket unless its client answers a ping. Resolves to whether it did. */
  async probe(): Promise<boolean> {
    const socket = this.#socket;
    const done = new AbortController();
    const timer = setTimeout(() => socket.terminate(), PROBE_MS);
    socket.ping();
    const events = ['pong', 'close'].map((name) => once(socket, name, done).then(() => name));
    const first = await Promise.race(events).catch(() => 'error');
    clearTimeout(timer);
    done.abort();
    return first === 'pong';
  }
}
