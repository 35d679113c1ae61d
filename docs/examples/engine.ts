import { classicRules, createGame, type Game, toText } from '@minofall/engine';

export function solvePuzzle(): string {
  const game = createGame({
    rules: classicRules({ width: 6, height: 4 }),
    board: ['#.....', '##..##'],
    queue: ['O', 'T'],
  });
  game.dispatch('hardDrop');
  return toText(game.getState());
}

export function narrate(game: Game, say: (text: string) => void): () => void {
  return game.onEvent((event) => {
    if (event.type === 'lineClear') say(`Rows: ${event.count}, points: ${event.points}`);
    if (event.type === 'gameOver') say(`Final score: ${event.score}`);
  });
}

/** Runs a game in a browser until it is over. */
export function run(game: Game): void {
  let before: number | undefined;
  requestAnimationFrame(function frame(now) {
    // After a stall or a hidden tab, play goes on where it was.
    game.advance(Math.min(now - (before ?? now), 100));
    before = now;
    if (game.getState().status !== 'over') requestAnimationFrame(frame);
  });
}
