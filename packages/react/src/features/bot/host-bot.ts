import { type AsyncBot, createSlicedBot, createWorkerBot } from '@minofall/engine/bot';
import { checkPlan } from '@minofall/engine/internal';
import { reportFailure } from '../../runtime/callbacks';
import type { ConfigStore } from '../../runtime/config-store';
import { isPromiseLike } from '../../runtime/values';
import type { BotProps, TetrisBotOptions } from './options';

interface ClosableBot extends AsyncBot {
  close(): void;
}

interface PropBot extends Required<ClosableBot> {
  /** Tells the host that its own bot gave no plan, unless it has been told since the last good one. */
  planFailed(error: unknown): void;
  planWorked(): void;
}

/** `onError` hears why the bot is not the one that the options ask for. */
function builtInBot(
  { worker, ...options }: TetrisBotOptions,
  onError: (error: unknown) => void,
): ClosableBot {
  if (worker) return createWorkerBot(worker, { ...options, onError });
  // The strongest attack would block the page for several frames.
  if (options.style === 'attack' && options.strength === 'strongest') {
    onError(new Error('The strongest attack needs bot.worker, so the bot plays at "normal".'));
    options.strength = 'normal';
  }
  return { ...createSlicedBot(options), close() {} };
}

/** Plans as the `bot` prop says at that moment, so that a new inline value restarts nothing. */
export function followBotProp(config: ConfigStore<BotProps>): PropBot {
  let builtIn: { readonly key: string; readonly bot: ClosableBot } | undefined;
  /** The host's own bot, if that was asked last. */
  let hostBot: AsyncBot | undefined;
  let isFailing = false;

  function current(): AsyncBot {
    const { bot } = config.newestProps();
    const given = typeof bot === 'object' ? bot : {};
    hostBot = 'plan' in given ? given : undefined;
    if (hostBot) return hostBot;
    const options: TetrisBotOptions = { ...given, style: config.get().botStyle };
    const key = JSON.stringify([options, !!options.worker]);
    if (builtIn?.key !== key) {
      builtIn?.bot.close();
      const onError = (error: unknown): void =>
        reportFailure(config.newestProps(), 'botNotLoaded', error);
      builtIn = { key, bot: builtInBot(options, onError) };
    }
    return builtIn.bot;
  }

  /** The built-in bot may be late on a busy device, which the host cannot fix. */
  function planFailed(error: unknown): void {
    if (!hostBot || isFailing) return;
    isFailing = true;
    reportFailure(config.newestProps(), 'botFailed', error);
  }

  return {
    plan(game) {
      try {
        const reply = current().plan(game);
        // The pilot checks a promised plan when it comes.
        return isPromiseLike(reply) ? reply : checkPlan(reply);
      } catch (error) {
        // The player gets the game, or the same error would come in every frame.
        config.choose({ mode: 'manual' });
        planFailed(error);
        throw error;
      }
    },
    planFailed,
    planWorked() {
      isFailing = false;
    },
    stopThinking: () => hostBot?.stopThinking?.(),
    // The host's bot is the host's to close.
    close() {
      hostBot?.stopThinking?.();
      hostBot = undefined;
      builtIn?.bot.close();
    },
  };
}
