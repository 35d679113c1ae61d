import type { Action, Cell, Game, GameState, Shape } from '../../index';

interface Target {
  readonly rotation: number;
  readonly x: number;
}

/** How far a cell of a piece at `x` can fall. Outside the board it is `NaN`. */
function roomUnder(tops: readonly number[], cell: Cell, x: number): number {
  const column = x + cell.x;
  return column >= 0 && column < tops.length ? (tops[column] as number) - 1 - cell.y : NaN;
}

function isLowest(cells: readonly Cell[], { x, y }: Cell): boolean {
  return !cells.some((other) => other.x === x && other.y > y);
}

/** How good a straight drop is: low, and with no gaps left under it. */
function rate(tops: readonly number[], { cells }: Shape, x: number): number {
  let y = Infinity;
  for (const cell of cells) y = Math.min(y, roomUnder(tops, cell, x));
  let depth = 0;
  let covered = 0;
  for (const cell of cells) {
    depth += y + cell.y;
    if (roomUnder(tops, cell, x) > y && isLowest(cells, cell)) covered++;
  }
  return depth / cells.length - 4 * covered;
}

function chooseTarget(game: Game, { board, piece }: GameState): Target {
  const { pieces, width, height } = game.settings.rules;
  const tops: number[] = Array(width).fill(height);
  for (let y = height - 1; y >= 0; y--) {
    const row = board[y] ?? [];
    for (let x = 0; x < width; x++) if (row[x]) tops[x] = y;
  }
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
