// The limits on what one network address may do.
import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';
import type { Limits } from './limits';
import { refuse } from './refusal';

/** Each proxy adds to the end of `X-Forwarded-For`. What comes before that, the client may have made up. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = proxies ? String(headers['x-forwarded-for'] ?? '').split(',') : [];
  const address = forwarded.at(-proxies)?.trim() || socket.remoteAddress || '';
  // An IPv4 address may come in IPv6's form, and either kind with a port.
  const short = address.replace(/^::ffff:|:\d+$/gi, '');
  return isIPv4(short) ? short : address.replace(/^\[(.+)\](:\d+)?$/, '$1');
}

/** A subscriber to IPv6 has every address that begins with the same four groups. */
function subscriberOf(address: string): string {
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return String(groups.slice(0, 4).map((group) => Number.parseInt(group, 16)));
}

export class AddressLimits {
  readonly #limits: Limits;
  readonly #connections = new Map<string, number>();
  readonly #attempts = new Map<string, number>();
  #minuteEndsAt = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  countAttempt(address: string): void {
    if (performance.now() >= this.#minuteEndsAt) {
      this.#attempts.clear();
      this.#minuteEndsAt = performance.now() + 60_000;
    }
    if (add(this.#attempts, address, 1) > this.#limits.attemptsPerMinute) {
      refuse('overLimit', 'There have been too many attempts from this address. Wait a minute.');
    }
  }

  isFull(address: string): boolean {
    const count = this.#connections.get(subscriberOf(address)) ?? 0;
    return count >= this.#limits.connectionsPerAddress;
  }

  countConnection(address: string, change: 1 | -1): void {
    add(this.#connections, address, change);
  }
}

function add(counts: Map<string, number>, address: string, change: number): number {
  const key = subscriberOf(address);
  const count = (counts.get(key) ?? 0) + change;
  if (count) counts.set(key, count);
  else counts.delete(key);
  return count;
}
