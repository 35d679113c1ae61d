// The player's handling: how held keys repeat.
import { freeze } from '../core/freeze';
import { checkNumber, withDefaults } from '../core/options';

/** How a held key repeats, in milliseconds. */
export interface KeyRepeat {
  /** DAS, the wait before the first repeat: 1 to 2,000; 167 by default. 0 counts as 1. */
  readonly delay?: number | undefined;
  /** ARR, the wait between repeats: 1 to 2,000; 33 by default. 0 counts as 1. */
  readonly rate?: number | undefined;
  /**
   * The time for each row of a held soft drop, with no delay: up to 2,000, or 0 to reach the floor
   * at once. Without it, a soft drop repeats as a sideways key does.
   */
  readonly softDrop?: number | undefined;
  /** How long sideways repeats wait after a piece enters: 0 (default) to 2,000. */
  readonly cut?: number | undefined;
}

/** A `KeyRepeat` with its defaults filled in. */
export interface Handling {
  readonly delay: number;
  readonly rate: number;
  // These are left out where they have their defaults, as they are in saves and replays.
  readonly softDrop?: number;
  readonly cut?: number;
}

const DEFAULTS = { delay: 167, rate: 33, softDrop: undefined as number | undefined, cut: 0 };

const LONGEST_WAIT = 2000;

export function isHandlingName(name: string): boolean {
  return Object.hasOwn(DEFAULTS, name);
}

/** A bad value throws. The members always come in one order, so equal handlings have equal JSON. */
export function resolveHandling(given: KeyRepeat = {}): Handling {
  const chosen = withDefaults('repeat', given, DEFAULTS);
  for (const [name, ms] of Object.entries(chosen)) {
    if (ms !== undefined) checkNumber(`repeat.${name}`, ms, 0, LONGEST_WAIT);
  }
  const { delay, rate, softDrop, cut } = chosen;
  return freeze({
    delay: Math.max(1, delay),
    rate: Math.max(1, rate),
    ...(softDrop !== undefined && { softDrop: softDrop ? Math.max(1, softDrop) : 0 }),
    ...(cut > 0 && { cut }),
  });
}

export function isSameHandling(a: Handling, b: Handling): boolean {
  return a.delay === b.delay && a.rate === b.rate && a.softDrop === b.softDrop && a.cut === b.cut;
}
