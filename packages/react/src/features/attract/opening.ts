// Gives a game that stands still something to show. The bot loads too late for the first frame.
import type { Action, Game } from '@minofall/engine';

const PIECES = 8;

/** Every way to turn a piece, push it to the left wall and move it back. */
function dropsOn(width: number): Action[][] {
  const times = (count: number, action: Action): Action[] => Array(count).fill(action);
  return Array.from({ length: 4 * width }, (_, index) => [
    'softDrop',
    ...times(index % 4, 'rotateCw'),
    ...times(width, 'left'),
    ...times(Math.floor(index / 4), 'right'),
  ]);
}

/** Makes the moves, brings the piece down by whatever the rules allow, and waits for the next. */
function play(game: Game, drop: readonly Action[]): void {
  const id = game.getState().piece?.id;
  drop.forEach(game.dispatch);
  game.dispatch('hardDrop');
  for (let state = game.getState(); (state.piece?.id ?? id) === id; state = game.getState()) {
    game.dispatch('softDrop');
    if (game.getState() !== state) continue;
    const wait = game.timeUntilDue();
    if (wait === Infinity) return;
    game.advance(wait);
  }
}

/** Grows with the height of each column, so that a low stack with few holes costs least. */
function costOf(game: Game, drop: readonly Action[]): number {
  const trial = game.clone();
  play(trial, drop);
  const { board, lines, outcome } = trial.getState();
  const { width } = game.settings.rules;
  if (outcome || lines) return Infinity;
  let cost = 0;
  for (let x = 0; x < width; x++) {
    const top = board.findIndex((row) => row[x]);
    const column = top < 0 ? [] : board.slice(top);
    cost += column.length ** 2 + width * column.filter((row) => !row[x]).length;
  }
  return cost;
}

/** Stacks the first few pieces, and stops short of any that would clear a row or end the game. */
export function playOpening(game: Game): void {
  const drops = dropsOn(game.settings.rules.width);
  game.markAssisted('bot');
  for (let placed = 0; placed < PIECES; placed++) {
    const costs = drops.map((drop) => costOf(game, drop));
    const lowest = Math.min(...costs);
    if (lowest === Infinity) return;
    play(game, drops[costs.indexOf(lowest)] as Action[]);
  }
}
