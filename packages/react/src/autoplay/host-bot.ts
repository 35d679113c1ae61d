import {
  type AsyncBot,
  type BotOptions,
  createBot,
  createWorkerBot,
  type Plan,
} from '@minofall/engine/bot';
import { oneOf, reject } from '../runtime/checks';
import { COMMANDS, isAction } from '../runtime/commands';
import type { TetrisBotOptions } from '../runtime/options';
import type { Preferences } from '../runtime/preferences';

interface ClosableBot extends AsyncBot {
  close(): void;
}

const anAction = oneOf(COMMANDS.filter(isAction));

export function isPromiseLike(reply: Plan | PromiseLike<Plan>): reply is PromiseLike<Plan> {
  return typeof (reply as PromiseLike<Plan> | undefined)?.then === 'function';
}

export function checkPlan(plan: Plan): Plan {
  const isPlan = Array.isArray(plan?.actions) && Array.isArray(plan.cells);
  if (!isPlan) reject('the result of bot.plan', plan, '{ actions, cells }');
  for (const action of plan.actions) anAction('each action of bot.plan', action);
  return plan;
}

/** The strongest attack would block the page for several frames, so it needs a worker. */
function withinFrame(options: BotOptions): BotOptions {
  const isSlow = options.style === 'attack' && options.strength === 'strongest';
  return isSlow ? { ...options, strength: 'normal' } : options;
}

function builtInBot({ worker, ...options }: TetrisBotOptions): ClosableBot {
  if (worker) return createWorkerBot(worker, options);
  return { ...createBot(withinFrame(options)), close() {} };
}

/** Plans as the `bot` prop says at that moment, so that a new inline value restarts nothing. */
export function followBotProp(preferences: Preferences): ClosableBot {
  let builtIn: { readonly key: string; readonly bot: ClosableBot } | undefined;

  function close(): void {
    builtIn?.bot.close();
    builtIn = undefined;
  }

  function current(): AsyncBot {
    const { bot } = preferences.newestProps();
    const given = typeof bot === 'object' ? bot : {};
    if ('plan' in given) return given;
    const options = { ...given, style: preferences.get().botStyle };
    const key = JSON.stringify([options, !!options.worker]);
    if (builtIn?.key !== key) {
      close();
      builtIn = { key, bot: builtInBot(options) };
    }
    return builtIn.bot;
  }

  return {
    close,
    plan(game) {
      try {
        const reply = current().plan(game);
        // The pilot checks a promised plan when it comes.
        return isPromiseLike(reply) ? reply : checkPlan(reply);
      } catch (error) {
        // The player gets the game, or the same error would come in every frame.
        preferences.choose({ mode: 'manual' });
        throw error;
      }
    },
  };
}
