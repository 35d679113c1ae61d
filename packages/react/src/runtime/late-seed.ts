// A `seed` that is a function: each new game waits for its answer.
import { createGame } from '@minofall/engine';
import { createBackoff } from './backoff';
import { reject } from './checks';
import { type Cleanup, hasFocus } from './dom';
import type { Notices } from './notices';
import type { Seed } from './options';
import type { Seat } from './seat';
import { onChange } from './store';
import { withTimeout } from './timeout';

const NOTICE = 'seedNotLoaded';

interface SeedRequest {
  readonly hadFocus: boolean;
  /** Set once the answer has come. */
  seed?: Seed;
}

async function fetchSeed(ask: () => Seed | Promise<Seed>): Promise<Seed> {
  const seed = await withTimeout('seed', () => ask());
  // The engine would make up a seed in place of a missing one.
  if (!seed && seed !== 0) {
    reject('the result of seed', seed, 'a number, or a string that is not empty');
  }
  return createGame({ seed }).settings.seed;
}

/** Answers the seat's requests for a seed. Returns the function that connects it to its root. */
export function supplyLateSeeds(seat: Seat, notices: Notices): (root: HTMLElement) => Cleanup {
  const backoff = createBackoff(askAgain);
  let root: HTMLElement | undefined;
  /** The start that is waiting. An answer to any other is dropped. */
  let request: SeedRequest | undefined;

  const isFocused = (): boolean => !!root && root.ownerDocument.hasFocus() && hasFocus(root);
  /** An attract game has nobody to press "Try again". A person's must not start unasked. */
  const isUnattended = (): boolean => !seat.preferences.get().hasMenus;

  function forget(): void {
    request = undefined;
    notices.clear(NOTICE);
  }

  function askAgain(): void {
    forget();
    seat.start();
  }

  function beginIfReady(): void {
    // A new game would take the boss screen away.
    if (!root || request?.seed === undefined || seat.view.get().isSuspended) return;
    const { seed, hadFocus } = request;
    seat.begin(seed);
    // The player left during the wait, when there was no game to pause.
    if (hadFocus && !isFocused() && seat.isPersonPlaying) seat.requestPause(true);
  }

  function ask(source: () => Seed | Promise<Seed>): void {
    if (request || (isUnattended() && notices.get()[NOTICE])) return;
    const own: SeedRequest = { hadFocus: isFocused() };
    request = own;
    notices.wait(NOTICE);
    // The last game must not end during the wait, since the next would take its result away.
    seat.setPaused(true);
    fetchSeed(source).then(
      (seed) => {
        own.seed = seed;
        beginIfReady();
      },
      (cause) => {
        if (request !== own) return;
        request = undefined;
        if (root && isUnattended()) backoff.fail();
        notices.fail(NOTICE, cause, askAgain);
      },
    );
  }

  seat.events.subscribe((event) => {
    if (event.type === 'seedWanted') ask(event.ask);
    if (event.type !== 'start' && event.type !== 'quit') return;
    forget();
    backoff.reset();
  });
  onChange(seat.view, ({ isSuspended }) => isSuspended, beginIfReady);
  // A server binds a seed to the account that asked for it.
  onChange(
    seat.preferences,
    ({ props }) => props.scoreSource?.id,
    () => request && askAgain(),
  );

  return (element) => {
    root = element;
    beginIfReady();
    return () => {
      root = undefined;
      backoff.reset();
    };
  };
}
