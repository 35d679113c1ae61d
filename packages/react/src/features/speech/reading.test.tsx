import { classicRules, modernRules } from '@minofall/engine';
import { polish } from '@minofall/react/languages';
import { act } from '@testing-library/react';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import { keyDown, keyUp, mount, tap, wait } from '../../testing/mount';

const STEP = { gravity: false, autoStart: true, queue: ['T', 'O'] };
const BOARD = ['.#........', '.#.####...', '#..####.##', '#.########'];

/** What is spoken after each key. */
async function hearEach(game, ...codes) {
  const heard = [];
  for (const code of codes) {
    await act(async () => tap(code));
    wait(200);
    heard.push(game.spoken());
  }
  return heard;
}

describe('reading the board', () => {
  it('goes down the rows from the top of the stack, and round again', async () => {
    const game = await mount({ ...STEP, board: BOARD });
    expect(await hearEach(game, ...Array(5).fill('KeyJ'))).toEqual([
      'Row 4: gaps at 1 and 3 to 10',
      'Row 3: gaps at 1, 3, and 8 to 10',
      'Row 2: gaps at 2 to 3 and 8',
      'Row 1: gap at 2',
      'Row 4: gaps at 1 and 3 to 10',
    ]);
  });

  it('goes along the columns from under the piece, whatever the width', async () => {
    const rules = classicRules({ width: 5 });
    const game = await mount({ ...STEP, rules, board: ['.#..#', '##...', '#..#.'] });
    await hearEach(game, 'ArrowRight', 'ArrowRight');
    expect(await hearEach(game, ...Array(6).fill('KeyK'))).toEqual([
      'Column 3: empty',
      'Column 4: height 1',
      'Column 5: height 3, holes in rows 1 to 2',
      'Column 1: height 2',
      'Column 2: height 3, hole in row 1',
      'Column 3: empty',
    ]);
  });

  it.each(['ArrowLeft', 'KeyX', 'Space'])('begins again after %s', async (code) => {
    const game = await mount({ ...STEP, board: ['#.........', '#.........', '#.........'] });
    const heard = await hearEach(game, 'KeyJ', code, 'KeyJ');
    expect(heard[2]).toBe(heard[0]);
  });

  it('says that a board is empty', async () => {
    expect(await hearEach(await mount(STEP), 'KeyJ')).toEqual(['The board is empty']);
  });

  it('works in a pause, unless that hides the board', async () => {
    const game = await mount({ ...STEP, board: ['#.########'] });
    expect(await hearEach(game, 'KeyP', 'KeyJ')).toEqual(['Paused', 'Row 1: gap at 2']);
    game.update({ hideWhenPaused: true });
    expect(await hearEach(game, 'KeyJ', 'KeyK', 'KeyI')).toEqual([
      'Paused',
      'Paused',
      'Paused. 0 points, 0 rows. Speed 1',
    ]);
  });

  it('speaks Polish', async () => {
    const game = await mount({ ...STEP, rules: modernRules(), board: BOARD, language: polish });
    expect(await hearEach(game, 'KeyJ', 'ArrowLeft', 'ArrowLeft', 'KeyK', 'KeyX')).toEqual([
      'Wiersz 4: wolne kolumny 1 i od 3 do 10',
      'Kolumny od 3 do 5. Zostawi 2 dziury',
      'Kolumny od 2 do 4. Zostawi 4 dziury',
      'Kolumna 2: wysokość 4, dziury w wierszach od 1 do 2',
      'Kształt od góry: 3, potem od 3 do 4, potem 3. Zostawi 1 dziurę',
    ]);
  });
});

describe('steering', () => {
  const MODERN = { ...STEP, rules: modernRules({ halfTurn: true }), board: ['###...####'] };

  it('tells after each move where the piece is, and how it would land', async () => {
    const game = await mount(MODERN);
    expect(await hearEach(game, 'ArrowLeft', 'ArrowRight', 'KeyA', 'ArrowDown')).toEqual([
      'Columns 3 to 5. Leaves 2 holes',
      'Columns 4 to 6. No holes, clears 1 row',
      'Shape from the top: 4 to 6, then 5. Leaves 2 holes',
      'Down to row 18',
    ]);
  });

  it.each([
    ['a step into the wall', {}, Array(3).fill('ArrowLeft'), 'ArrowLeft', 'No room to move'],
    ['a step into the floor', {}, Array(19).fill('ArrowDown'), 'ArrowDown', 'No room to move'],
    ['a second hold', {}, ['KeyC'], 'KeyC', 'Cannot hold'],
    [
      'a turn',
      { rules: 'quatris', queue: ['I'], board: Array(18).fill('#########.') },
      [],
      'KeyX',
      'Cannot turn',
    ],
  ])('tells of %s that is refused, each time', async (_, props, before, code, words) => {
    const game = await mount({ ...MODERN, board: undefined, ...props });
    await hearEach(game, ...before);
    for (let count = 0; count < 2; count++) {
      const last = game.getByRole('status').firstChild;
      expect(await hearEach(game, code)).toEqual([words]);
      expect(game.getByRole('status').firstChild).not.toBe(last);
    }
  });

  it.each(['dispatch', 'press'])("tells of a refused %s from a host's button", async (method) => {
    const game = await mount(MODERN);
    await hearEach(game, 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await act(async () => game.handle[method]('left'));
    expect(game.spoken()).toBe('No room to move');
  });

  it('does not call a step down that locks the piece refused', async () => {
    const game = await mount({ ...STEP, rules: 'quatris', board: Array(18).fill('#########.') });
    expect(await hearEach(game, 'ArrowDown')).not.toContain('No room to move');
  });

  it('tells only where an instant repeat ends', async () => {
    const game = await mount({ ...MODERN, repeat: { delay: 0, rate: 0 } });
    await act(async () => {
      keyDown('ArrowLeft');
      wait(20);
      keyUp('ArrowLeft');
    });
    expect(game.spoken()).toBe('Columns 1 to 3. No holes');
  });

  it.each([
    [0.5, 'Columns 3 to 5. Leaves 2 holes'],
    [1, 'Piece T'],
  ])('has time for it only in a slowed game: pace %d', async (pace, spoken) => {
    const game = await mount({ ...MODERN, gravity: true, pace });
    expect(await hearEach(game, 'ArrowLeft')).toEqual([spoken]);
  });

  it('foretells the holes that a drop leaves, for any piece and board', async () => {
    const holesIn = (rows) =>
      rows.flatMap((row, y) => row.filter((cell, x) => !cell && rows.slice(0, y).some((r) => r[x])))
        .length;
    const heights = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 5, maxLength: 8 });
    const keys = fc.array(fc.constantFrom('ArrowLeft', 'ArrowRight', 'KeyX'), { maxLength: 5 });
    const property = fc.asyncProperty(heights, keys, fc.nat(), async (some, codes, seed) => {
      const columns = [...some, 0];
      const board = [3, 2, 1].map((row) => columns.map((top) => (top < row ? '.' : '#')).join(''));
      const rules = classicRules({ width: columns.length, pieces: 'hard' });
      const game = await mount({ rules, board, seed, gravity: false, autoStart: true });
      const position = (await hearEach(game, ...codes, 'KeyI')).at(-1);
      await hearEach(game, 'Space');
      const { board: after, lines } = game.state();
      game.unmount();
      expect(+(/Leaves (\d+)/.exec(position)?.[1] ?? 0)).toBe(holesIn(after));
      expect(+(/clears (\d+)/.exec(position)?.[1] ?? 0)).toBe(lines);
    });
    await fc.assert(property, { seed: 1, numRuns: sweep(12, 40) });
  });
});
