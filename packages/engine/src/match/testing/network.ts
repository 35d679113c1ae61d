// A referee and its clients, on a network whose faults a test decides.
import type { Game } from '../../index';
import {
  createReferee,
  joinMatch,
  type RefereeMessage,
  type RefereeOptions,
  type RemoteMatch,
  type Report,
} from '../index';

const STEP_MS = 25;

/** One direction of a connection. It keeps the order, and carries only JSON. */
class Wire<Message> {
  #queue: { at: number; text: string }[] = [];

  send(message: Message, at: number): void {
    const last = this.#queue.at(-1)?.at ?? at;
    this.#queue.push({ at: Math.max(at, last), text: JSON.stringify(message) });
  }

  *arrivals(now: number): Iterable<Message> {
    while ((this.#queue[0]?.at ?? Infinity) <= now)
      yield JSON.parse(this.#queue.shift()?.text ?? '');
  }

  cut(): void {
    this.#queue = [];
  }
}

export class Peer {
  match: RemoteMatch | undefined;
  /** One way, in milliseconds. */
  lag = 20;
  /** How fast its clock runs. */
  rate = 1;
  /** A dishonest client changes its reports, or what it is told. */
  editReport = (report: Report): unknown => report;
  editMessage = (message: RefereeMessage): unknown => message;
  readonly refusals: string[] = [];
  takeovers = 0;
  readonly up = new Wire<unknown>();
  readonly down = new Wire<RefereeMessage>();
  stalledUntil = 0;
  /** `null` while it is connected. */
  returnsAt: number | null = 0;

  constructor(readonly side: number | undefined) {}

  get game(): Game {
    return this.match?.game as Game;
  }
}

export function createNetwork(options: RefereeOptions, spectators = 0) {
  const referee = createReferee({ countdownMs: 0, ...options });
  const sides = Array.from({ length: options.players ?? 2 }, (_, side) => side);
  const peers = [...sides, ...Array(spectators).fill(undefined)].map((side) => new Peer(side));
  /** The rows of each batch that the referee gave to each side, by its number. */
  const handedOut = sides.map((): number[] => []);
  let now = 0;

  function post(peer: Peer, message: RefereeMessage): void {
    if (peer.returnsAt === null) peer.down.send(message, now + peer.lag);
  }

  function note(side: number, message: RefereeMessage): void {
    const batches = message.type === 'sync' ? (message.own?.garbage ?? []) : [message];
    for (const batch of batches) {
      if (batch.type === 'garbage') (handedOut[side] as number[])[batch.number] = batch.rows;
    }
  }

  referee.onMessage((message, to) => {
    if (to !== null) note(to, message);
    for (const peer of peers) if (to === null || to === peer.side) post(peer, message);
  });
  for (const side of sides) note(side, referee.welcome(side));

  function deliver(peer: Peer, message: RefereeMessage): void {
    if (peer.match) {
      const edited = peer.editMessage(message);
      const result = edited ? peer.match.receive(edited) : { ok: true as const };
      if (!result.ok) throw new Error(result.error.message);
      return;
    }
    const send = (report: Report): void => {
      if (peer.returnsAt === null) peer.up.send(peer.editReport(report), now + peer.lag);
    };
    const match = joinMatch(message, { rules: referee.settings.rules, send });
    if (!match.ok) throw new Error(match.error.message);
    match.onEvent(({ type }) => {
      if (type === 'takeover') peer.takeovers++;
    });
    peer.match = match;
  }

  function step(ms: number): void {
    now += ms;
    referee.advance(ms);
    for (const peer of peers) {
      if (peer.returnsAt !== null && peer.returnsAt <= now) {
        peer.returnsAt = null;
        post(peer, referee.welcome(peer.side));
      }
      for (const report of peer.up.arrivals(now)) {
        const result = referee.receive(peer.side as number, report);
        if (!result.ok) peer.refusals.push(result.error.code);
      }
      // A page that stalls loses that time, and learns of it from the messages that have piled up.
      if (peer.stalledUntil > now) continue;
      peer.match?.advance(ms * peer.rate);
      for (const message of peer.down.arrivals(now)) deliver(peer, message);
    }
  }

  function wait(ms: number): void {
    for (let left = ms; left > 0; left -= STEP_MS) step(Math.min(left, STEP_MS));
  }

  /** What is on its way is lost, and the connection comes back after `ms`. */
  function drop(peer: Peer, ms: number): void {
    peer.up.cut();
    peer.down.cut();
    peer.returnsAt = now + ms;
  }

  step(0);
  return {
    referee,
    peers: peers as [Peer, Peer, Peer, ...Peer[]],
    handedOut,
    wait,
    drop,
    stall(peer: Peer, ms: number): void {
      peer.stalledUntil = now + ms;
    },
    isStalled: (peer: Peer): boolean => peer.stalledUntil > now,
    reload(peer: Peer, ms: number): void {
      drop(peer, ms);
      peer.match = undefined;
    },
    /** Waits until everyone has the result, which the referee's timeout makes sure of. */
    finish(): void {
      while (peers.some(({ match }) => !match?.getReplay())) wait(100);
    },
  };
}
