import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardCellsOf, eventsOf } from '../game/testing/probes';
import { classicRules, createGame } from '../index';
import { swingOnAxis } from '../rules/axis-turn';

const RUNS = { seed: 7, numRuns: Number(process.env.RUNS ?? 60) };
const WIDTH = 30;
const HEIGHT = 60;

/** A crooked line of cells from the middle of a picture, with its axis where it ends. */
function draw(strokes) {
  const rows = Array.from({ length: 31 }, () => Array(WIDTH).fill('.'));
  let [x, y] = [15, 15];
  for (const [[right, down], length] of strokes) {
    for (let step = 0; step < length; step++) {
      rows[y][x] = '#';
      x = Math.max(0, Math.min(WIDTH - 1, x + right));
      y = Math.max(0, Math.min(30, y + down));
    }
  }
  rows[y][x] = 'o';
  return rows.map((row) => row.join(''));
}

const way = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1]);
const pictures = fc.array(fc.tuple(way, fc.nat(20)), { maxLength: 12 }).map(draw);
const row = fc.nat(2 * WIDTH).map((at) => '#'.padStart(at, '.').padEnd(WIDTH, '.').slice(0, WIDTH));
const actions = fc.constantFrom('left', 'right', 'softDrop', 'rotateCw', 'rotateCcw', 'hardDrop');

function solidIn({ board }) {
  return ({ x, y }) => x < 0 || x >= WIDTH || y >= HEIGHT || !!board[y]?.[x];
}

/** The push-out as the rules word it, cell by cell. */
function turnByCells(kind, from, direction, isSolid) {
  const { x, y, rotation } = swingOnAxis(kind, from, direction);
  let push = 0;
  for (let column = x; ; column += push) {
    const cells = boardCellsOf({ cells: kind.shapes[rotation].cells, x: column, y });
    const sum = cells.reduce((total, cell) => total + cell.x, 0);
    const ways = cells.filter(isSolid).map((cell) => Math.sign(sum - cell.x * cells.length));
    if (!ways.length) return { x: column, y, rotation };
    push ||= ways[0];
    if (ways.some((each) => !each || each !== push)) return from;
  }
}

test('a piece of any size moves, turns, lands and locks as it would cell by cell', () => {
  const property = fc.property(
    pictures,
    fc.array(row, { maxLength: 28, size: 'max' }),
    fc.array(actions, { maxLength: 60, size: 'max' }),
    (own, board, list) => {
      const rules = classicRules({ pieces: { own }, width: WIDTH, height: HEIGHT, lockDelay: 1 });
      const game = createGame({ rules, board, seed: 1 });
      const events = eventsOf(game);
      for (const action of list) {
        const { piece } = game.getState();
        if (!piece) break;
        const isSolid = solidIn(game.getState());
        const isFree = (place) => !boardCellsOf({ ...piece, ...place }).some(isSolid);
        let y = piece.y;
        while (isFree({ y: y + 1 })) y++;
        expect(piece.landingY).toBe(y);

        game.dispatch(action);
        const after = game.getState();
        if (action === 'left' || action === 'right') {
          const x = piece.x + (action === 'left' ? -1 : 1);
          expect(after.piece.x).toBe(isFree({ x }) ? x : piece.x);
        } else if (action === 'rotateCw' || action === 'rotateCcw') {
          const direction = action === 'rotateCw' ? 'cw' : 'ccw';
          const { x, y, rotation } = turnByCells(rules.pieces[0], piece, direction, isSolid);
          expect(after.piece).toMatchObject({ x, y, rotation });
        } else if (action === 'hardDrop') {
          const cells = boardCellsOf({ ...piece, y });
          expect(events.findLast(({ type }) => type === 'lock').cells).toEqual(cells);
          // Neither a clear nor a cell above the top leaves every cell where it landed.
          if (after.lines || !after.piece) break;
          expect(after.board.flat().filter((block) => block?.id === piece.id)).toHaveLength(
            cells.length,
          );
          expect(cells.every(solidIn(after))).toBe(true);
        }
      }
    },
  );
  fc.assert(property, RUNS);
});

test('the end of one row of a picture is no neighbour of the start of the next', () => {
  const own = ['#'.padStart(31, '.'), '#'.padEnd(31, '.')];
  expect(() => classicRules({ pieces: { own } })).toThrow(/one connected shape/);
});
