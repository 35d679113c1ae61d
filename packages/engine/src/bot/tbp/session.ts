import type { Game } from '../../game/game';
import type { Plan } from '../plan';
import type { Connection } from './connection';
import { planForMove, readMove } from './moves';
import { afterMove, type Position, piecesBetween, positionOf } from './position';

/** Keeps a bot's position in step with the games that it is asked about. One call at a time. */
export interface Session {
  /** `think` gives the bot its time, once it has been told of a position. */
  plan(game: Game, think: () => unknown): Promise<Plan>;
  stop(): void;
}

// Finding the way to a move takes about a millisecond.
const MOST_MOVES_TRIED = 50;

export function createSession(bot: Connection): Session {
  let agreedRandomizer: string | undefined;
  let isCalculating = false;
  /** The move that was planned last. The bot is told of it once it turns out to have been played. */
  let last: { readonly move: unknown; readonly result: Position } | undefined;

  function stop(): void {
    if (isCalculating) bot.send({ type: 'stop' });
    isCalculating = false;
    last = undefined;
  }

  /** The bot keeps its search only if `play` and `new_piece` bring it to this very position. */
  async function tell(position: Position): Promise<void> {
    const pieces = last && piecesBetween(last.result, position);
    if (pieces) {
      bot.send({ type: 'play', move: last?.move });
      for (const piece of pieces) bot.send({ type: 'new_piece', piece });
      last = undefined;
      return;
    }
    stop();
    const randomizer = position.randomizer.type;
    if (randomizer !== agreedRandomizer) await bot.agreeOn({ randomizer });
    agreedRandomizer = randomizer;
    bot.send({ type: 'start', ...position });
    isCalculating = true;
  }

  function firstPlayable(game: Game, position: Position, moves: unknown[]): Plan | undefined {
    for (const suggested of moves.slice(0, MOST_MOVES_TRIED)) {
      const move = readMove(suggested);
      const plan = move && planForMove(game, move);
      if (!plan) continue;
      last = { move: suggested, result: afterMove(position, move) };
      return plan;
    }
    return undefined;
  }

  async function plan(game: Game, think: () => unknown): Promise<Plan> {
    const { canHold, piece } = game.getState();
    let position = positionOf(game);
    await tell(position);
    await think();
    if (!canHold) {
      const plan = firstPlayable(game, position, await bot.suggest());
      if (plan) return plan;
      // The protocol cannot say that hold is spent. With its twin in hold, this piece is all there is.
      position = { ...position, hold: piece?.name ?? null };
      await tell(position);
      await think();
    }
    const moves = await bot.insist();
    const plan = firstPlayable(game, position, moves);
    if (plan) return plan;
    const first = `${JSON.stringify(moves[0])}`.slice(0, 200);
    throw new Error(`None of the bot's moves can be played. Its first was ${first}.`);
  }

  return { plan, stop };
}
