// Ways in which a change to the component could break version 0.1.0 by accident. If a test here
// fails, mend the code. The engine has a file like this one, and e2e/package/app/released.ts
// holds the types.
import { classicRules, consoleRules, modernRules, quatrisRules } from '@minofall/engine';
import { act } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { memoryStorage, mount, ONE_ROW, tap, wait } from './testing/mount';

const PUZZLE = 'board=["###....###"]';

it.each([
  [
    classicRules,
    `classic ${PUZZLE} ghost=false gravity=true height=20 hold=false lockDelay=0 pace=1 ` +
      'pieces="easy" preview=1 queue=["I","T"] randomizer="uniform" risingSpeed=false width=10',
  ],
  [consoleRules, `console ${PUZZLE} gravity=true pace=1 queue=["I","T"]`],
  [quatrisRules, `quatris ${PUZZLE} gravity=true pace=1 queue=["I","T"]`],
  [modernRules, `modern ${PUZZLE} gravity=true pace=1 queue=["I","T"]`],
])(
  "a score table's name gains no option, or the old table would be hidden: %o",
  async (build, name) => {
    const storage = memoryStorage();
    const game = await mount({ ...ONE_ROW, rules: build(), storage, autoStart: true });
    tap('Space');
    act(game.handle.end);
    expect(Object.keys(JSON.parse(storage.items['minofall.scores']).tables)).toEqual([name]);
  },
);

it('a translation that lacks the newer labels gets them in English', async () => {
  const storage = { getItem: () => '{"version":2}', setItem() {} };
  const game = await mount({ labels: { locale: 'de', start: 'Los' }, storage, persistKey: 'save' });
  game.getByRole('button', { name: 'Los' });
  expect(game.getByRole('alert').textContent).toBe('This game is not being saved.');
});

it.each([false, null, 0, ''])('%j in place of a game is no game', async (none) => {
  const game = await mount({ game: none, autoStart: true });
  expect(game.status()).toBe('playing');
});

describe('what a host did not ask for is off', () => {
  it('a game starts and resumes with no countdown', async () => {
    const game = await mount({ queue: ['T'] });
    tap('Enter', 'ArrowLeft', 'KeyP', 'KeyP', 'ArrowLeft');
    wait(1100);
    expect(game.state()).toMatchObject({ status: 'playing', piece: { x: 1, y: 1 } });
  });

  it('a pause leaves the board as it is', async () => {
    const game = await mount({ ...ONE_ROW, autoStart: true });
    const board = () => game.root.querySelector('.minofall-board').outerHTML;
    const before = board();
    tap('KeyP');
    expect([game.status(), board()]).toEqual(['paused', before]);
  });
});
