import type { Action, Game, GameState, Shape } from '../../index';

interface Target {
  readonly rotation: number;
  readonly x: number;
}

/** How good a straight drop is: low, and with no gaps left under it. */
function rate(tops: readonly number[], { cells }: Shape, x: number): number {
  const room = (cell: { x: number; y: number }): number => (tops[x + cell.x] ?? NaN) - 1 - cell.y;
  const y = Math.min(...cells.map(room));
  const lowest = cells.filter((a) => !cells.some((b) => b.x === a.x && b.y > a.y));
  const covered = lowest.filter((cell) => room(cell) > y).length;
  return cells.reduce((sum, cell) => sum + y + cell.y, 0) / cells.length - 4 * covered;
}

function chooseTarget(game: Game, { board, piece }: GameState): Target {
  const { pieces, width, height } = game.settings.rules;
  const tops = Array.from({ length: width }, (_, x) => {
    const top = board.findIndex((row) => row[x]);
    return top < 0 ? height : top;
  });
  let best = { rotation: 0, x: 0, rating: -Infinity };
  const shapes = pieces.find(({ name }) => name === piece?.name)?.shapes ?? [];
  for (const [rotation, shape] of shapes.entries()) {
    for (let x = -2; x < width; x++) {
      const rating = rate(tops, shape, x);
      if (rating > best.rating) best = { rotation, x, rating };
    }
  }
  return best;
}

/** Places the falling piece well enough to clear rows, with `tap` for each key. */
export function placePiece(game: Game, tap: (action: Action) => void): void {
  const start = game.getState();
  const target = chooseTarget(game, start);
  for (let taps = 0; taps < 20; taps++) {
    const { piece } = game.getState();
    if (!piece || piece.id !== start.piece?.id) return;
    if (piece.rotation !== target.rotation && taps < 3) tap('rotateCw');
    else if (piece.x !== target.x) tap(piece.x < target.x ? 'right' : 'left');
    else break;
  }
  tap('hardDrop');
}

/** Presses and releases three keys a second, until `ms` of play or the end of the game. */
export function playSteadily(game: Game, ms: number): Game {
  const tap = (action: Action): void => {
    game.press(action);
    game.advance(70);
    game.release(action);
    game.advance(1000 / 3 - 70);
  };
  while (game.getTime() < ms && game.getState().status === 'playing') placePiece(game, tap);
  return game;
}
