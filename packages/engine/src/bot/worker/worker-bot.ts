import { reject } from '../../core/options';
import { rulesFingerprint } from '../../formats/fingerprints';
import { checkGame, type RemoteBot } from '../bot';
import { type BotOptions, resolveBotOptions } from '../options';
import type { Plan } from '../plan';
import { createThinker, oncePerRules } from '../thinker';
import type { Reply, Request, WorkerLike } from './messages';

/**
 * Makes a bot that thinks in a worker whose script is `@minofall/engine/bot-worker`. The worker is
 * started for the first plan. If it fails, or the rules are custom, the bot thinks in this thread,
 * and no harder than `'normal'`.
 */
export function createWorkerBot(
  startWorker: () => WorkerLike,
  options: BotOptions = {},
): RemoteBot {
  if (typeof startWorker !== 'function') {
    reject('startWorker', startWorker, 'a function that returns a new Worker');
  }
  const settings = resolveBotOptions(options);
  const strength = settings.strength === 'fast' ? 'fast' : 'normal';
  const localThinker = oncePerRules((rules) => createThinker(rules, { ...settings, strength }));
  const waiting = new Map<number, (plan: Plan | null) => void>();
  /** `null` once it has failed or been closed. */
  let worker: WorkerLike | null | undefined;
  let isClosed = false;
  let lastId = 0;

  function stop(): void {
    worker?.terminate();
    worker = null;
    for (const resolve of waiting.values()) resolve(null);
    waiting.clear();
  }

  function start(): WorkerLike {
    const started = startWorker();
    started.addEventListener('error', stop);
    started.addEventListener('message', ({ data }) => {
      const { id, plan } = data as Reply;
      waiting.get(id)?.(plan);
      waiting.delete(id);
    });
    return started;
  }

  /** Gives `null` if the worker cannot answer. */
  function send(request: Request): Promise<Plan | null> {
    return new Promise((resolve) => {
      if (worker === null) return resolve(null);
      waiting.set(request.id, resolve);
      try {
        worker ??= start();
        worker.postMessage(request);
      } catch {
        stop();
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
      return plan ?? localThinker(rules)(state, pieces);
    },
    close() {
      isClosed = true;
      stop();
    },
  };
}
