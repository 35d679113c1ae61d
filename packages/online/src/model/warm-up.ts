// A match against the bot, for a player who waits for a quick match.
import {
  BOT_LEVELS,
  type BotLevel,
  type Cleanup,
  combine,
  createBotOpponent,
  handlingFor,
  nextGameOptions,
  type Runtime,
  type Store,
} from '@minofall/react/internal';
import { NO_SHOW, type Show } from './show';

const LEVEL = BOT_LEVELS[1] as BotLevel;

export interface WarmUp {
  /** Starts a match, once the bot has loaded. */
  start(): void;
  /** Forgets a start that is waiting for the bot. */
  cancel(): void;
}

export function createWarmUp(runtime: Runtime, show: Store<Show>): WarmUp {
  const bot = createBotOpponent(1);
  let stopWaiting: Cleanup | undefined;

  function cancel(): void {
    stopWaiting?.();
    stopWaiting = undefined;
    runtime.notices.clear('botNotLoaded');
  }

  function playIfLoaded(): void {
    const { createRound } = bot.get();
    if (!createRound) return;
    cancel();
    const { props, settings } = runtime.config.get();
    const game = nextGameOptions(props, {});
    const repeat = handlingFor(game.rules, settings.repeat);
    const round = createRound({ ...game, repeat, record: true }, LEVEL);
    round.subscribe(() => {
      if (round.getState().status !== 'over' || show.get().result) return;
      const { getReplay } = round;
      show.set({ result: { ...round.judge(), wins: [0, 0], isFinal: true, getReplay } });
    });
    show.set(NO_SHOW);
    runtime.play({ ...round, pause() {} });
    if (runtime.game) props.onStart?.(runtime.game);
  }

  function start(): void {
    cancel();
    if (!bot.get().createRound) {
      stopWaiting = combine(bot.subscribe(playIfLoaded), bot.connect(window, runtime.notices));
      bot.retry();
    }
    playIfLoaded();
  }

  return { start, cancel };
}
