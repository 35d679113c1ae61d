import { readFileSync } from 'node:fs';
import { classicRules, consoleRules, modernRules, quatrisRules } from '@minofall/engine';
import { TetrisHighScores, TetrisRoot } from '@minofall/react';
import { act, fireEvent, render, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { memoryStorage, mount, ONE_ROW, settle, tap, wait } from '../../testing/mount';

const KEY = 'minofall.scores';

/** Ends a game with as many points as its speed. */
async function finish(props, name) {
  const game = await mount({ ...ONE_ROW, autoStart: true, ...props });
  wait(100);
  tap('Space');
  act(game.handle.end);
  if (name) fireEvent.change(game.getByRole('textbox'), { target: { value: name } });
  return game;
}

function rowsOf(view) {
  const rows = view.queryAllByRole('row').slice(1);
  return rows.map((row) => [...row.cells].map((cell) => cell.textContent));
}

async function table(props) {
  const { container } = render(
    <TetrisRoot {...props}>
      <TetrisHighScores />
    </TetrisRoot>,
  );
  await settle();
  return rowsOf(within(container));
}

it('asks for a name, marks the new row, and keeps it', async () => {
  await finish({ speed: 5 }, 'Ada');
  const game = await finish({ speed: 2 }, 'Bo');
  tap('Enter');
  expect(document.activeElement.textContent).toBe('Play again');
  expect(game.root.querySelector('[aria-current]').textContent).toContain('Bo');
  expect(await table(ONE_ROW)).toEqual([
    ['1', 'Ada', '5', '1', '5', '3/14/26'],
    ['2', 'Bo', '2', '1', '2', '3/14/26'],
  ]);
});

it('keeps ten, and asks no name for a score that does not place', async () => {
  for (let game = 0; game < 10; game++) (await finish({ speed: 2 })).unmount();
  expect((await finish({ speed: 2 })).queryByRole('textbox')).toBeNull();
  expect(rowsOf(await finish({ speed: 3 })).map((row) => row[2])).toEqual(['3', ...'222222222']);
});

it('tells apart two equal scores from the same millisecond', async () => {
  const game = await finish({}, 'Ada');
  act(game.handle.restart);
  tap('Space');
  act(game.handle.end);
  fireEvent.change(game.getByRole('textbox'), { target: { value: 'Bo' } });
  expect(rowsOf(game).map((row) => row[1])).toEqual(['Ada', 'Bo']);
});

it('keeps the score of a game that is played and replaced within one render', async () => {
  const game = await mount({ ...ONE_ROW, autoFocus: false });
  act(() => {
    game.handle.start();
    game.handle.dispatch('hardDrop');
    game.handle.end();
    game.handle.restart();
  });
  await settle();
  expect(await table(ONE_ROW)).toHaveLength(1);
});

it.each([
  { pieces: 'hard' },
  { risingSpeed: true },
  { pace: 0.5 },
  { gravity: false },
  { rules: classicRules({ ghost: true }) },
  { rules: modernRules() },
  { board: [] },
])('has another table for %j', async (kind) => {
  await finish();
  expect(await table({ ...ONE_ROW, ...kind })).toEqual([]);
});

it('follows the props to another table', async () => {
  await finish();
  const game = await mount({ ...ONE_ROW, rules: classicRules() });
  game.click('High scores');
  expect(rowsOf(game)).toHaveLength(1);
  game.update({ pace: 2 });
  expect(rowsOf(game)).toEqual([]);
});

it('shows the table from the start screen, and writes nothing before there is a score', async () => {
  const game = await mount({ persistKey: 'save' });
  game.click('High scores');
  game.getByText('No scores yet.');
  game.click('Back');
  game.unmount();
  const pointless = await mount({ autoStart: true });
  act(pointless.handle.end);
  expect(localStorage.length).toBe(0);
});

it("uses the host's storage and key, or none", async () => {
  const storage = memoryStorage();
  await finish({ storage, scoresKey: 'mine' });
  const game = await finish({ highScores: false });
  expect(Object.keys(storage.items)).toEqual(['mine']);
  expect([localStorage.length, game.queryByRole('textbox')]).toEqual([0, null]);
});

it.each([
  ['  Żółć \t 李 ', 'Żółć 李'],
  ['<b>&amp;</b>', '<b>&amp;</b>'],
  ['👩‍👩‍👧‍👦'.repeat(17), '👩‍👩‍👧‍👦'.repeat(16)],
  [`${'a'.repeat(15)}e\u0301x`, `${'a'.repeat(15)}e\u0301`],
  ['\u202eAda\u2066 L', 'Ada L'],
  ['   ', 'Player'],
])('keeps the name %j as plain text', async (typed, shown) => {
  await finish({}, typed);
  expect((await table(ONE_ROW))[0][1]).toBe(shown);
});

describe('when storage fails', () => {
  const refuse = () => {
    throw new DOMException('refused');
  };

  it.each([
    ['blocked', { getItem: refuse, setItem: refuse }],
    ['full', { getItem: () => null, setItem: refuse }],
  ])('play goes on, and the table lasts for the visit: %s', async (_, storage) => {
    await finish({ storage, speed: 4 }, 'Ada');
    const game = await finish({ storage }, 'Bo');
    expect(rowsOf(game).map((row) => row[1])).toEqual(['Ada', 'Bo']);
    game.getByText('Scores cannot be stored here.');
  });

  it.each([
    '{"version":1,"tab',
    'null',
    '[]',
    '{"version":1,"tables":{"a":[{"name":1}]}}',
    '{"tables":{}}',
  ])('unreadable text is set aside: %s', async (text) => {
    const storage = memoryStorage({ [KEY]: text, [`${KEY}.unreadable.1`]: 'older' });
    expect(rowsOf(await finish({ storage }))).toHaveLength(1);
    expect(storage.items).toMatchObject({
      [`${KEY}.unreadable.1`]: 'older',
      [`${KEY}.unreadable.2`]: text,
    });
  });

  it('unreadable text stays where there is no room to set it aside', async () => {
    const storage = memoryStorage({ [KEY]: 'broken' });
    const setItem = (key, value) => (key === KEY ? storage.setItem(key, value) : refuse());
    await finish({ storage: { ...storage, setItem } });
    expect(storage.items).toEqual({ [KEY]: 'broken' });
  });

  it('a name that another tab has given since is kept once storage works again', async () => {
    const storage = memoryStorage();
    await finish({ storage, speed: 4 });
    const full = { ...storage, setItem: refuse };
    const game = await finish({ storage: full });
    storage.items[KEY] = storage.items[KEY].replace('"name":""', '"name":"Ada"');
    full.setItem = storage.setItem;
    fireEvent.change(game.getByRole('textbox'), { target: { value: 'Bo' } });
    expect((await table({ ...ONE_ROW, storage })).map((row) => row[1])).toEqual(['Ada', 'Bo']);
  });

  it('a newer format is left untouched', async () => {
    const newer = '{"version":2,"leagues":[]}';
    const storage = memoryStorage({ [KEY]: newer });
    expect(rowsOf(await finish({ storage }, 'Ada'))).toHaveLength(1);
    expect(storage.items).toEqual({ [KEY]: newer });
  });
});

// Every later release must pass this, with the file as it is.
it.each([
  [
    {},
    [
      ['1', 'Żaneta', '1,284', '96', '7', '1/5/26'],
      ['2', 'Player', '12', '2', '3', '1/6/26'],
    ],
  ],
  [{ pieces: 'hard', risingSpeed: true }, [['1', '李 🧱', '40', '18', '2', '1/7/26']]],
  [{ rules: consoleRules() }, [['1', '<i>Jo</i>', '5,310', '31', '2', '1/8/26']]],
  [{ rules: quatrisRules({ level: 3 }) }, [['1', 'Sam', '2,207', '24', '7', '1/9/26']]],
  [{ rules: modernRules(), pace: 0.5 }, [['1', 'Kim', '48,900', '52', '6', '1/10/26']]],
])('opens a score table of format 1: %#', async (kind, rows) => {
  const text = readFileSync('packages/react/fixtures/format-1/scores.json', 'utf8');
  expect(await table({ ...kind, storage: memoryStorage({ [KEY]: text }) })).toEqual(rows);
});
