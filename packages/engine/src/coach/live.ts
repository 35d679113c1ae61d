import { type Job, runInSlices } from '../bot/slices';
import { checkFunction } from '../core/options';
import { type Game, simulationOf } from '../game/game';
import type { ReviewedPiece } from './findings';
import { Judge } from './judge';
import { watchTurns } from './turns';

/**
 * Reviews each piece of a game in play, and calls `listener` a moment after its lock, unless it has
 * been taken back or another has locked. That counts as a hint. Returns its unsubscribe. An error
 * from the rule set or the listener is an unhandled rejection, and the game goes on.
 */
export function coachGame(game: Game, listener: (piece: ReviewedPiece) => void): () => void {
  const judge = new Judge(simulationOf(game).settings.rules);
  checkFunction('listener', listener);
  game.markAssisted('hint');
  let job: Job<ReviewedPiece | undefined> | undefined;
  const cancel = (): void => void job?.return(undefined);
  const stop = watchTurns(game, async (turn) => {
    cancel();
    job = judge.review(turn);
    const piece = await runInSlices(job);
    if (piece && game.getStats().pieces === turn.piece) listener(piece);
  });
  return () => {
    cancel();
    stop();
  };
}
