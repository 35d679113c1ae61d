import { type Cleanup, combine, listen, windowOf } from '../../runtime/dom';

/** How long a region stays empty for a screen reader to notice. Browsers report changes in batches. */
const GAP_MS = 150;

export interface Announcer {
  say(message: string): void;
  readonly stop: Cleanup;
}

/**
 * Writes messages to a live region. A screen reader speaks only a change that it can see, so the
 * region is left empty for a moment when it is new, and before it says the same thing again.
 */
export function createAnnouncer(region: HTMLElement): Announcer {
  const window = windowOf(region);
  let last = '';
  let isNew = true;
  /** It is `undefined` unless the region is being left empty. */
  let gap: number | undefined;

  function write(): void {
    window.clearTimeout(gap);
    gap = undefined;
    isNew = false;
    region.textContent = last;
  }

  function writeAfterGap(): void {
    region.textContent = '';
    gap ??= window.setTimeout(write, GAP_MS);
  }

  writeAfterGap();
  return {
    say(message) {
      const mustWait = isNew || message === last;
      last = message;
      if (mustWait) writeAfterGap();
      else write();
    },
    stop: combine(
      // A player who presses a key has found the game, and so has the screen reader.
      listen(region.parentElement as HTMLElement, 'keydown', () => isNew && write(), {
        once: true,
      }),
      () => window.clearTimeout(gap),
    ),
  };
}
