// A player who has only the keys and the live region. Nothing here looks at the game's state.
import { classicRules, modernRules } from '@minofall/engine';
import { act } from '@testing-library/react';
import { expect, it } from 'vitest';
import { mount, tap, wait } from '../../testing/mount';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** "3 to 5 and 7" gives 3, 4, 5 and 7. */
function numbersIn(runs) {
  return [...runs.matchAll(/(\d+)(?: to (\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: last - first + 1 }, (_, index) => +first + index),
  );
}

/** How good the spoken position sounds: few holes, low down, and a level top. */
function judge(position) {
  const heights = /Heights: ([\d, ]+)/.exec(position)[1].split(',').map(Number);
  const landingRow = +/lands in row (\d+)/.exec(position)[1];
  const holes = +(/(\d+) holes?/.exec(position)?.[1] ?? 0);
  const rows = +(/[Cc]lears (\d+)/.exec(position)?.[1] ?? 0);
  const shape = /Shape from the top: ([^.]+)/.exec(position)[1].split('then').reverse();
  for (const [index, runs] of shape.entries()) {
    for (const column of numbersIn(runs)) heights[column - 1] = landingRow + index;
  }
  const steps = heights.slice(1).map((height, index) => Math.abs(height - heights[index]));
  return 3 * rows - 8 * holes - 2 * landingRow - shape.length - sum(steps);
}

async function playByEar(props, pieces) {
  const game = await mount({ ...props, gravity: false });
  const region = game.getByRole('status');

  /** Gives what was spoken, which is nothing if the key did nothing. */
  async function press(code) {
    const before = region.firstChild;
    await act(async () => tap(code));
    wait(200);
    return region.firstChild === before ? '' : region.textContent;
  }

  const moves = async (code) => /^Column/.test(await press(code));

  /** Slides the piece from wall to wall, and gives the worth of each place from the left. */
  async function sweep() {
    while (await moves('ArrowLeft'));
    const worths = [];
    do worths.push(judge(await press('KeyI')));
    while (await moves('ArrowRight'));
    return worths;
  }

  async function turn() {
    // Away from the walls and the ceiling, every rule set has room for it.
    for (const code of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await press(code);
    expect(await press('KeyX')).toMatch(/^(Shape|Cannot turn)/);
  }

  await press('Enter');
  const heard = [];
  for (let piece = 0; piece < pieces; piece++) {
    for (const code of ['ArrowDown', 'ArrowDown']) await press(code);
    const turns = [];
    for (let count = 0; count < 4; count++) {
      turns.push(await sweep());
      await turn();
    }
    const best = Math.max(...turns.flat());
    let worths = await sweep();
    for (let count = 0; count < 3 && !worths.includes(best); count++) {
      await turn();
      worths = await sweep();
    }
    for (const _ of worths.slice(worths.indexOf(Math.max(...worths)) + 1)) await press('ArrowLeft');
    const promised = /[Cc]lears (\d+)/.exec(await press('KeyI'))?.[1];
    const outcome = await press('Space');
    expect(/(\d+) rows?:/.exec(outcome)?.[1]).toBe(promised);
    heard.push(+(promised ?? 0));
  }
  return { game, rows: sum(heard) };
}

it.each([
  ['the modern game', modernRules(), 16, 4],
  ['pieces of five cells in a well of seven', classicRules({ width: 7, pieces: 'hard' }), 10, 3],
])('clears rows of %s using only the spoken text', async (_, rules, pieces, atLeast) => {
  const { game, rows } = await playByEar({ rules, seed: 7 }, pieces);
  expect(rows).toBeGreaterThanOrEqual(atLeast);
  expect(game.state()).toMatchObject({ status: 'playing', lines: rows });
});
