// Stored saves and replays depend on these.

export const MICROS_PER_MS = 1000;

/** How long a drop key is ignored after a lock, in microseconds. */
export const DROP_GUARD = 100_000;

/** How often moves may restart the lock delay before the piece reaches a new lowest row. */
export const LOCK_RESETS = 15;

/** Custom pieces can enter, lock and clear a row for ever, with no moment for the player. */
export const MAX_LOCKS_ON_ENTRY = 1000;

/** A day. It bounds the work of one call in a game that cannot end by itself. */
export const MAX_ADVANCE_MS = 86_400_000;

/** More repeats than one key can make while another waits for its first. */
export const STUCK_REPEATS = 3000;

/** Forgives the rounding in sums such as 60 × (1000 / 60). */
export const TOLERANCE_MS = 1e-6;

/** How many of the actions repeat when held. They come first. */
export const REPEATING_ACTIONS = 3;

/** An input's code is one of these three plus the index of its action. */
export const DISPATCH = 0;
export const PRESS = 9;
export const RELEASE = 12;

/** An input is logged as `time × INPUT_CODES + code`, with the time in milliseconds. */
export const INPUT_CODES = 16;
