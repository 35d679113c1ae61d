// The frontend's side of the Tetris Bot Protocol: https://github.com/tetris-bot-protocol/tbp-spec
import { checkInteger, withDefaults } from '../../core/options';
import type { Game } from '../../game/game';
import { checkGame, type RemoteBot } from '../bot';
import { NO_PLAN, type Plan } from '../plan';
import { originalOf } from '../targets';
import { after } from '../timers';
import type { WorkerLike } from '../worker/messages';
import type { ProcessLike } from './channel';
import { connect } from './connection';
import { checkRules } from './moves';
import { createSession } from './session';

/** The options of `createTbpBot`. */
export interface TbpBotOptions {
  /** Milliseconds that the bot gets to think before it is asked for a move. 100 by default. */
  readonly thinkTime?: number | undefined;
  /**
   * A bot that leaves a message unanswered for this many milliseconds is ended, and one that has no
   * move for as long forfeits the piece. 5,000 by default.
   */
  readonly timeout?: number | undefined;
}

const MAX_MS = 60_000;
// Nothing tells of a game that is simply left, so a bot that is not asked for this long is stopped.
const IDLE_MS = 3000;

/**
 * Makes a bot for the modern game out of a worker or a child process that speaks the Tetris Bot
 * Protocol. Pass it a worker as soon as that is made, or its first message is missed.
 */
export function createTbpBot(
  peer: WorkerLike | ProcessLike,
  options: TbpBotOptions = {},
): Required<RemoteBot> {
  const defaults = { thinkTime: 100, timeout: 5000 };
  const { thinkTime, timeout } = withDefaults('the options of createTbpBot', options, defaults);
  checkInteger('thinkTime', thinkTime, 0, MAX_MS);
  checkInteger('timeout', timeout, 1, MAX_MS);
  const connection = connect(peer, timeout);
  const session = createSession(connection);
  /** The game that the bot is thinking for. */
  let followed: { readonly game: Game; unsubscribe(): void } | undefined;
  let cancelIdle: (() => void) | undefined;
  /** The plans still to come. The bot has one position in mind, so they take turns. */
  let pending = 0;
  let latestPlan: Promise<unknown> = Promise.resolve();

  function follow(game: Game | undefined): void {
    cancelIdle?.();
    followed?.unsubscribe();
    followed = game && {
      game,
      unsubscribe: game.subscribe(({ status }) => status !== 'playing' && stopThinking()),
    };
  }

  /** Plans that are promised still come, but with no more time to think. */
  function stopThinking(): void {
    follow(undefined);
    if (pending) connection.skipPause();
    else session.stop();
  }

  async function planInTurn(game: Game, copy: Game): Promise<Plan> {
    const hasToWait = pending++ > 0;
    try {
      await latestPlan;
      // Otherwise a bot that is slower than its game would fall ever further behind.
      if (hasToWait && pending > 1 && game.getStats().pieces > copy.getStats().pieces) {
        throw new Error('The piece locked while the bot was busy with an earlier one.');
      }
      return await session.plan(copy, () => followed && thinkTime && connection.pause(thinkTime));
    } catch (error) {
      session.stop();
      throw error;
    } finally {
      if (!--pending) {
        if (followed?.game.getState().status !== 'playing') stopThinking();
        else cancelIdle = after(IDLE_MS, stopThinking);
      }
    }
  }

  return {
    async plan(asked) {
      checkGame(asked);
      checkRules(asked.settings.rules);
      if (!asked.getState().piece) return NO_PLAN;
      const game = originalOf(asked);
      follow(game);
      // The game goes on while the bot thinks.
      const plan = planInTurn(game, asked.clone());
      latestPlan = plan.catch(() => {});
      return plan;
    },
    stopThinking,
    close() {
      follow(undefined);
      connection.end('is closed');
    },
  };
}
