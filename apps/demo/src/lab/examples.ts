import type { Piece } from '@minofall/engine';
import { cellsWhere } from '../art/cells';
import { type Experiment, PIECES, ROWS } from './experiment';

/** A clockwise turn. `bottomRows` draws the obstacles. */
function example(
  name: string,
  [x, y, rotation]: readonly [number, number, number],
  bottomRows: readonly string[],
): Experiment {
  const top = ROWS - bottomRows.length;
  const drawn = cellsWhere(bottomRows, (mark) => mark === '#');
  return {
    piece: PIECES.find((piece) => piece.name === name) as Piece,
    from: { x, y, rotation },
    direction: 'cw',
    obstacles: drawn.map((cell) => ({ x: cell.x, y: top + cell.y })),
  };
}

export const EXAMPLES = {
  'Pushed out': example('I5', [0, 1, 1], ['......##', '...#####']),
  'Two axes': example('S', [3, 2, 0], ['##...###']),
  'Both sides': example('I5', [3, 2, 1], ['.#...#..', '.#...##.', '###.####']),
  'Push blocked': example('I5', [0, 1, 1], ['....#...', '....#...', '....##..', '...####.']),
};
