// Stored saves and replays depend on these.

export const MICROS_PER_MS = 1000;

/** How long a drop key is ignored after a lock, in microseconds. */
export const DROP_GUARD = 100_000;

/** How often moves may restart the lock delay before the piece reaches a new lowest row. */
export const LOCK_RESETS = 15;

/** How many milliseconds garbage waits before it can rise. */
export const GARBAGE_DELAY_MS = 500;

/** How many rows of garbage can rise at one lock. */
export const MAX_RISE = 8;

/** The longest clear delay or entry delay, before `pace`. */
export const MAX_DELAY_MS = 10_000;

/** Ends a game whose custom pieces would otherwise enter, lock and clear a row for ever. */
export const MAX_LOCKS_ON_ENTRY = 1000;

/** A day. It bounds the work of one call in a game that cannot end by itself. */
export const MAX_ADVANCE_MS = 86_400_000;

/** Forgives the rounding in sums such as 60 × (1000 / 60). */
export const TOLERANCE_MS = 1e-6;

/** 30 days: the longest game that a replay may hold. */
export const MAX_GAME_MS = 2_592_000_000;
