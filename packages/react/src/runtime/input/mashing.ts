// A player is often still pressing keys when a game ends or a screen closes. Those presses must
// not work what comes next.
import { isAction, type TetrisCommand } from '../commands';
import { type Cleanup, combine, isInField, listen } from '../dom';
import type { Runtime } from '../runtime';

/** After a game, its controls are ignored until the player has left them alone for this long. */
const QUIET_MS = 700;

/** Nobody sees the end of a game and begins to type a name sooner than this. */
const TYPING_AFTER_MS = 300;

const BEGINS_NAME = /^(Key|Digit|Numpad\d|Shift)/;

export interface MashFilter {
  /** Notes a press, and returns whether it still belongs to the game that has ended. */
  swallows(quietMs?: number): boolean;
  /** Lets every press through, until the next game ends. */
  stop(): void;
  readonly detach: Cleanup;
}

interface KeyMashFilter {
  notePlayed(code: string): void;
  /** Whether a key on the result screen is left over from the game that has just ended. */
  swallows(event: KeyboardEvent, command: TetrisCommand | undefined): boolean;
  readonly detach: Cleanup;
}

interface EscapeFilter {
  /** Whether an Esc that goes down now is a bounce of the last one, or half of a double press. */
  isEcho(): boolean;
  readonly detach: Cleanup;
}

/** Esc closes a screen and ends Quatris, so one press too many must not do both. */
export function createEscapeFilter(root: HTMLElement): EscapeFilter {
  let upAt = -Infinity;
  return {
    isEcho: () => performance.now() - upAt < QUIET_MS,
    detach: listen(root, 'keyup', ({ code }) => {
      upAt = code === 'Escape' ? performance.now() : -Infinity;
    }),
  };
}

export function createMashFilter(runtime: Runtime): MashFilter {
  let lastAt = runtime.state.get().status === 'over' ? performance.now() : -Infinity;
  return {
    swallows(quietMs = QUIET_MS) {
      const isMashed = performance.now() - lastAt < quietMs;
      if (isMashed) lastAt = performance.now();
      return isMashed;
    },
    stop() {
      lastAt = -Infinity;
    },
    detach: runtime.events.subscribe(({ type }) => {
      if (type === 'quit') lastAt = -Infinity;
      if (type === 'cutOff') lastAt = performance.now();
      // Nobody was pressing the keys of a game for show.
      if (type === 'gameOver' && !runtime.config.get().isUnattended) lastAt = performance.now();
    }),
  };
}

export function createKeyMashFilter(runtime: Runtime): KeyMashFilter {
  const mashing = createMashFilter(runtime);
  /** The keys used in play. Only these count as mashing in a field of the result screen. */
  const played = new Set<string>();
  let submittedAt = -Infinity;
  return {
    notePlayed: (code) => played.add(code),
    swallows(event, command) {
      // Enter in the name field moves focus to Play again, which a double press must not reach.
      const isEnter = event.key === 'Enter' && runtime.state.get().status === 'over';
      if (!isEnter) submittedAt = -Infinity;
      else if (isInField(event)) submittedAt = performance.now();
      else if (performance.now() - submittedAt < QUIET_MS) return true;
      if (!isInField(event)) return isAction(command) && mashing.swallows();
      const quietMs = BEGINS_NAME.test(event.code) ? TYPING_AFTER_MS : QUIET_MS;
      if (isAction(command) && played.has(event.code) && mashing.swallows(quietMs)) return true;
      mashing.stop();
      return false;
    },
    detach: combine(
      mashing.detach,
      runtime.events.subscribe(({ type }) => type === 'start' && played.clear()),
    ),
  };
}
