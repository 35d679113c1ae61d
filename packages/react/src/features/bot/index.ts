import { isRecord, reject } from '@minofall/engine/internal';
import { reportChoice } from '../../runtime/callbacks';
import {
  aCallback,
  aFlag,
  aFunction,
  between,
  type Check,
  objectWith,
  oneOf,
} from '../../runtime/checks';
import { BOT_STYLES } from '../../runtime/config';
import { onCommand } from '../../runtime/controls';
import type { TetrisFeature } from '../../runtime/feature';
import { createBotLoader } from './load-bot';
import type { BotProps, TetrisBotOptions } from './options';

/** The bot's code loads on demand, so its options are checked here. */
const BOT_OPTIONS: Record<keyof TetrisBotOptions, Check> = {
  style: /* @__PURE__ */ oneOf(BOT_STYLES),
  strength: /* @__PURE__ */ oneOf(['fast', 'normal', 'strongest']),
  mistakes: /* @__PURE__ */ between(0, 1),
  worker: aFunction,
};

function checkBot(name: string, bot: unknown): void {
  if (typeof bot === 'boolean') return;
  if (!isRecord(bot)) reject(name, bot, 'false, the options of createBot, or a bot');
  if ('plan' in bot) aFunction(`${name}.plan`, bot.plan);
  else objectWith(BOT_OPTIONS)(name, bot);
}

/** Auto play, hints and captions. The bot itself loads when it is first needed. */
export const bot: TetrisFeature<BotProps> = {
  name: 'bot',
  props: {
    mode: /* @__PURE__ */ oneOf(['manual', 'auto']),
    bot: checkBot,
    hint: aFlag,
    captions: aFlag,
    onModeChange: aCallback,
  },
  configure({ props, choices, commands }) {
    const { bot = true, hint, captions } = props;
    if (!bot) return {};
    const options = bot === true ? {} : bot;
    return {
      commands: [...commands, 'toggleMode', ...(hint ? (['hint'] as const) : [])],
      mode: choices.mode ?? props.mode ?? 'manual',
      botStyle: 'plan' in options ? undefined : (choices.botStyle ?? options.style ?? 'survive'),
      hasCaptions: captions ?? true,
    };
  },
  attach(runtime) {
    const { config } = runtime;
    reportChoice(config, 'mode', 'mode', (mode) => config.newestProps().onModeChange?.(mode));
    onCommand(runtime, 'toggleMode', () =>
      config.choose({ mode: config.get().mode === 'auto' ? 'manual' : 'auto' }),
    );
    return createBotLoader(runtime);
  },
};
