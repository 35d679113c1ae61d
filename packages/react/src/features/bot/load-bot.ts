import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { Connect } from '../../runtime/feature';
import { type OnDemand, onDemand } from '../../runtime/on-demand';
import type { Runtime } from '../../runtime/runtime';
import { onChange, watch } from '../../runtime/store';
import type { Autoplay } from './autoplay';
import type { BotProps } from './options';

/** Only an input gives these events. Gravity gives none of them. */
const PLAYED_BY_HAND = ['move', 'rotate', 'hardDrop', 'hold'];

/**
 * If the bot fails to load in auto mode, the player gets the game. The bot takes it back if it
 * arrives before the player has made a move.
 */
function fallBackToManual(runtime: Runtime, bot: OnDemand<unknown>): Cleanup {
  const { config } = runtime;
  let hasPlayed = false;
  return combine(
    bot.subscribe(() => {
      const { module, isLoading } = bot.get();
      if (module && !hasPlayed) config.setBotMissing(false);
      if (module || isLoading || config.get().mode !== 'auto') return;
      hasPlayed = false;
      config.setBotMissing(true);
    }),
    runtime.events.subscribe(({ type }) => {
      if (PLAYED_BY_HAND.includes(type)) hasPlayed = true;
    }),
  );
}

/** Loads the bot once a game is in auto mode or offers hints. */
export function createBotLoader(runtime: Runtime<BotProps>): Connect {
  const { config, notices } = runtime;
  const bot = onDemand(() => import('./autoplay'));

  return (root) => {
    let autoplay: Autoplay | undefined;
    /** The id of the piece for which a hint was asked before the bot had arrived. */
    let hintDueFor: number | undefined;
    const pieceId = (): number | undefined => runtime.state.get().piece?.id;

    function loadIfNeeded(): void {
      const { mode, commands } = config.get();
      if (runtime.game && (mode === 'auto' || commands.includes('hint'))) bot.loadOnce();
    }

    function attachIfLoaded(): void {
      autoplay ??= bot.get().module?.attach(runtime, root);
      if (hintDueFor && hintDueFor === pieceId()) autoplay?.showHint();
    }

    return combine(
      notices.follow('botNotLoaded', bot, windowOf(root)),
      watch([runtime.view, config], loadIfNeeded),
      watch([bot], attachIfLoaded),
      fallBackToManual(runtime, bot),
      // Asking for the bot is a reason to try again, however often it has failed.
      onChange(
        config,
        ({ mode }) => mode,
        (mode) => mode === 'auto' && bot.load(),
      ),
      runtime.events.subscribe((event) => {
        if (event.type === 'start') hintDueFor = undefined;
        if (event.type !== 'command' || event.command !== 'hint') return;
        hintDueFor = pieceId();
        bot.load();
        attachIfLoaded();
      }),
      () => autoplay?.detach(),
    );
  };
}
