// Makes each new round. If `seed` is a function, the round waits for its answer.
import { createGame, type Game } from '@minofall/engine';
import { reject } from '@minofall/engine/internal';
import { createBackoff } from './backoff';
import { hasFocus } from './dom';
import type { Connect } from './feature';
import { nextGameOptions } from './next-game';
import type { Runtime } from './runtime';
import { handlingFor } from './settings-in-force';
import { onChange } from './store';
import { withTimeout } from './timeout';

type Seed = number | string;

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

function begin(runtime: Runtime, lateSeed?: Seed): void {
  const { props, choices, settings, isUnattended } = runtime.config.get();
  const { pace, gravity } = settings;
  const { seed = lateSeed, ...options } = nextGameOptions(props, choices.ruleOptions);
  const repeat = options.repeat ?? handlingFor(options.rules, settings.repeat);
  // A recording grows for as long as the game runs, and an unattended one may never end.
  const record = !isUnattended;
  const round = runtime.createRound({ record, ...options, seed, repeat, pace, gravity });
  runtime.play(round, { awaitsResult: true });
  props.onStart?.(round.players[0].game as Game);
  // A full starting board ends a game before anyone can listen to it.
  runtime.reportEnd();
}

export function beginRounds(runtime: Runtime): Connect {
  const { notices } = runtime;
  const backoff = createBackoff(askAgain);
  let root: HTMLElement | undefined;
  /** The start that is waiting. An answer to any other is dropped. */
  let request: SeedRequest | undefined;

  const isFocused = (): boolean => !!root && root.ownerDocument.hasFocus() && hasFocus(root);
  /** An attract game has nobody to press "Try again". A person's must not start unasked. */
  const isUnattended = (): boolean => runtime.config.get().isUnattended;

  function forget(): void {
    request = undefined;
    notices.clear(NOTICE);
  }

  function askAgain(): void {
    forget();
    runtime.start();
  }

  function beginIfReady(): void {
    // A new game would take the boss screen away.
    if (!root || request?.seed === undefined || runtime.view.get().isSuspended) return;
    const { seed, hadFocus } = request;
    begin(runtime, seed);
    // The player left during the wait, when there was no game to pause.
    if (hadFocus && !isFocused() && runtime.isPersonPlaying) runtime.requestPause(true);
  }

  function ask(source: () => Seed | Promise<Seed>): void {
    if (request || (isUnattended() && notices.get()[NOTICE])) return;
    const own: SeedRequest = { hadFocus: isFocused() };
    request = own;
    notices.wait(NOTICE);
    // The last game must not end during the wait, since the next would take its result away.
    runtime.setPaused(true);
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

  runtime.events.subscribe((event) => {
    if (event.type === 'startDue') {
      const { seed } = runtime.config.get().props;
      if (typeof seed === 'function') ask(seed);
      else begin(runtime);
    }
    if (event.type !== 'start' && event.type !== 'quit') return;
    forget();
    backoff.reset();
  });
  onChange(runtime.view, ({ isSuspended }) => isSuspended, beginIfReady);
  // A server binds a seed to the account that asked for it.
  onChange(
    runtime.config,
    ({ scoreSourceId }) => scoreSourceId,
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
