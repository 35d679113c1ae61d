// The frontend's side of the Tetris Bot Protocol: https://github.com/tetris-bot-protocol/tbp-spec
import { checkInteger, reject, withDefaults } from '../../core/options';
import type { Game } from '../../game/game';
import { checkGame, type RemoteBot } from '../bot';
import { NO_PLAN, type Plan } from '../plan';
import { playOnCopy } from '../targets';
import type { WorkerLike } from '../worker/messages';
import type { ProcessLike } from './channel';
import { connect } from './connection';
import { planForMove } from './moves';
import { startMessage } from './position';

/** The options of `createTbpBot`. */
export interface TbpBotOptions {
  /** Milliseconds that the bot gets to think before it is asked for a move. 100 by default. */
  readonly thinkTime?: number | undefined;
  /** A bot that leaves a message unanswered for this many milliseconds is ended. 5,000 by default. */
  readonly timeout?: number | undefined;
}

/** The move that was planned last. The bot is told of it once it turns out to have been played. */
interface LastMove {
  readonly move: unknown;
  /** The `start` message, as JSON, of the position that it leads to. */
  readonly result: string;
  /** The id of the last piece that the bot knows of. */
  readonly lastKnownId: number;
}

const MAX_MS = 60_000;
// A bot that has not thought yet suggests nothing, and is asked again after this long.
const RETRY_MS = 10;
// Finding the way to a move takes about a millisecond.
const MOST_MOVES_TRIED = 50;

/**
 * Makes a bot for the modern game out of a worker or a child process that speaks the Tetris Bot
 * Protocol. Pass it one that has just been started, or its first message is missed.
 */
export function createTbpBot(
  peer: WorkerLike | ProcessLike,
  options: TbpBotOptions = {},
): RemoteBot {
  const defaults = { thinkTime: 100, timeout: 5000 };
  const { thinkTime, timeout } = withDefaults('the options of createTbpBot', options, defaults);
  checkInteger('thinkTime', thinkTime, 0, MAX_MS);
  checkInteger('timeout', timeout, 1, MAX_MS);
  const bot = connect(peer, timeout);
  let ready: Promise<unknown> | undefined;
  let isCalculating = false;
  let last: LastMove | undefined;
  let latestPlan: Promise<unknown> = Promise.resolve();

  async function agreeOnRules(): Promise<void> {
    await bot.greeting();
    await bot.ask({ type: 'rules', randomizer: 'seven_bag' }, 'ready');
  }

  /** The bot keeps its search if the game went as planned. Otherwise it starts again. */
  function tellPosition(game: Game): void {
    const start = startMessage(game);
    if (last?.result === JSON.stringify(start)) {
      bot.send({ type: 'play', move: last.move });
      for (const { id, name } of game.getState().next) {
        if (id > last.lastKnownId) bot.send({ type: 'new_piece', piece: name });
      }
    } else {
      if (isCalculating) bot.send({ type: 'stop' });
      bot.send(start);
    }
    isCalculating = true;
    last = undefined;
  }

  async function askForMoves(): Promise<unknown[]> {
    if (thinkTime) await bot.pause(thinkTime);
    for (let waited = 0; waited <= timeout; waited += RETRY_MS) {
      const { moves } = await bot.ask({ type: 'suggest' }, 'suggestion');
      if (Array.isArray(moves) && moves.length) return moves.slice(0, MOST_MOVES_TRIED);
      await bot.pause(RETRY_MS);
    }
    throw new Error(`The bot suggested no move for ${timeout} ms.`);
  }

  async function think(game: Game): Promise<Plan> {
    ready ??= agreeOnRules();
    await ready;
    tellPosition(game);
    const moves = await askForMoves();
    for (const move of moves) {
      const plan = planForMove(game, move);
      const after = plan && playOnCopy(game, plan);
      if (!after) continue;
      const lastKnownId = game.getState().next.at(-1)?.id ?? Infinity;
      last = { move, result: JSON.stringify(startMessage(after)), lastKnownId };
      return plan;
    }
    const first = JSON.stringify(moves[0]).slice(0, 200);
    throw new Error(`None of the bot's moves can be played. Its first was ${first}.`);
  }

  return {
    async plan(game) {
      checkGame(game);
      const { id } = game.settings.rules;
      if (id !== 'modern') reject('the rules for a TBP bot', id, '"modern"');
      if (game.getState().status === 'over') return NO_PLAN;
      // The game goes on while the bot thinks, and the bot can think of one position at a time.
      const copy = game.clone();
      copy.resume();
      const plan = latestPlan.then(() => think(copy));
      latestPlan = plan.catch(() => {});
      return plan;
    },
    close: () => bot.end('is closed'),
  };
}
