import { oncePer } from '../../core/once-per';
import { checkFunction, isRecord, reject } from '../../core/options';
import { rulesFingerprint } from '../../formats/fingerprints';
import type { RuleSet } from '../../rules/rule-set';
import { checkGame, type RemoteBot } from '../bot';
import { type BotOptions, resolveBotOptions } from '../options';
import type { Plan } from '../plan';
import { runInSlices } from '../slices';
import { createThinker } from '../thinker';
import { after } from '../timers';
import type { Reply, Request, WorkerLike } from './messages';

/** The options of `createWorkerBot`. */
export interface WorkerBotOptions extends BotOptions {
  /** Is called once with each reason for which the bot thinks in this thread instead. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

// A worker that has closed itself, or that runs the wrong script, gives no sign but its silence.
const SILENCE_MS = 10_000;

/**
 * Makes a bot that thinks in a worker whose script is `@minofall/engine/bot-worker`. The worker is
 * started for the first plan. If it fails, or the rules are custom, the bot tells `onError` and
 * thinks in this thread, no harder than `'normal'`.
 */
export function createWorkerBot(
  startWorker: () => WorkerLike,
  options: WorkerBotOptions = {},
): RemoteBot {
  if (typeof startWorker !== 'function') {
    reject('startWorker', startWorker, 'a function that returns a new Worker');
  }
  if (!isRecord(options as unknown)) reject('the options of createWorkerBot', options, 'an object');
  const { onError = () => {}, ...botOptions } = options;
  checkFunction('onError', onError);
  const settings = resolveBotOptions(botOptions);
  const strength = settings.strength === 'fast' ? 'fast' : 'normal';
  const localThinker = oncePer((rules: RuleSet) => createThinker(rules, { ...settings, strength }));
  const waiting = new Map<number, (plan: Plan | null) => void>();
  /** The ids of the rule sets that the worker has turned down. */
  const refused = new Set<string>();
  /** `null` once it has failed or been closed. */
  let worker: WorkerLike | null | undefined;
  let cancelTimeout: (() => void) | undefined;
  let isClosed = false;
  let lastId = 0;

  function stop(): void {
    cancelTimeout?.();
    worker?.terminate();
    worker = null;
    for (const resolve of waiting.values()) resolve(null);
    waiting.clear();
  }

  function fail(error: unknown): void {
    if (worker === null) return;
    stop();
    onError(error);
  }

  function restartTimeout(): void {
    cancelTimeout?.();
    if (!waiting.size) return;
    cancelTimeout = after(SILENCE_MS, () =>
      fail(new Error(`The bot's worker gave no answer for ${SILENCE_MS} ms.`)),
    );
  }

  function start(): WorkerLike {
    const started = startWorker();
    // The event has a message only if the script has run.
    started.addEventListener('error', ({ message }) =>
      fail(new Error(`The bot's worker failed: ${message || 'its script could not be loaded.'}`)),
    );
    started.addEventListener('message', ({ data }) => {
      const reply = data as Reply | null;
      if (!reply || !waiting.has(reply.id)) return;
      waiting.get(reply.id)?.(reply.plan);
      waiting.delete(reply.id);
      restartTimeout();
    });
    return started;
  }

  /** Gives `null` if the worker cannot answer. */
  function send(request: Request): Promise<Plan | null> {
    return new Promise((resolve) => {
      if (worker === null) return resolve(null);
      waiting.set(request.id, resolve);
      if (waiting.size === 1) restartTimeout();
      try {
        worker ??= start();
        worker.postMessage(request);
      } catch (error) {
        fail(error);
      }
    });
  }

  return {
    async plan(game) {
      checkGame(game);
      const { rules } = game.settings;
      const state = game.getState();
      const { pieces } = game.getStats();
      const named = { id: rules.id, options: rules.options, print: rulesFingerprint(rules) };
      const plan = await send({ id: ++lastId, settings, rules: named, state, pieces });
      if (isClosed) throw new Error('The bot is closed.');
      if (!plan && worker && !refused.has(rules.id)) {
        refused.add(rules.id);
        onError(new Error(`The custom rules "${rules.id}" cannot be sent to the bot's worker.`));
      }
      return plan ?? runInSlices(localThinker(rules)(state, pieces));
    },
    close() {
      isClosed = true;
      stop();
    },
  };
}
