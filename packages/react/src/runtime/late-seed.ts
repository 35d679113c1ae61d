// A `seed` that is a function: each new game waits for its answer.
import { createGame } from '@minofall/engine';
import { reject } from './checks';
import { type Cleanup, hasFocus } from './dom';
import type { Notices } from './notices';
import type { Seed } from './options';
import type { Seat } from './seat';
import { withTimeout } from './timeout';

async function fetchSeed(ask: () => Seed | Promise<Seed>): Promise<Seed> {
  const seed = await withTimeout('seed', () => ask());
  // The engine would make up a seed in place of a missing one.
  if (!seed && seed !== 0)
    reject('the result of seed', seed, 'a number, or a string that is not empty');
  return createGame({ seed }).settings.seed;
}

/** Answers the seat's requests for a seed. Returns the function that connects it to its root. */
export function supplyLateSeeds(seat: Seat, notices: Notices): (root: HTMLElement) => Cleanup {
  const code = 'seedNotLoaded';
  let root: HTMLElement | undefined;
  /** The start that is waiting. An answer to any other is dropped. */
  let request: { readonly hadFocus: boolean; seed?: Seed } | undefined;

  const isFocused = (): boolean => !!root && root.ownerDocument.hasFocus() && hasFocus(root);

  function beginIfReady(): void {
    if (!root || request?.seed === undefined) return;
    const { seed, hadFocus } = request;
    seat.begin(seed);
    // The player left during the wait, when there was no game to pause.
    if (hadFocus && !isFocused() && seat.isPersonPlaying) seat.requestPause(true);
  }

  function ask(source: () => Seed | Promise<Seed>): void {
    const own: typeof request = { hadFocus: isFocused() };
    request = own;
    notices.wait(code);
    fetchSeed(source).then(
      (seed) => {
        own.seed = seed;
        beginIfReady();
      },
      (cause) => {
        if (request !== own) return;
        request = undefined;
        notices.fail(code, cause, () => seat.start());
      },
    );
  }

  seat.events.subscribe((event) => {
    if (event.type === 'seedWanted' && !request) ask(event.ask);
    if (event.type !== 'start' && event.type !== 'quit') return;
    request = undefined;
    notices.clear(code);
  });

  return (element) => {
    root = element;
    beginIfReady();
    return () => {
      root = undefined;
    };
  };
}
