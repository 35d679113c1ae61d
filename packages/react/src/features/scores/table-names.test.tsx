// A stored table is found by its name, so these names never change.
import { classicRules, consoleRules, modernRules, quatrisRules } from '@minofall/engine';
import { act } from '@testing-library/react';
import { expect, it } from 'vitest';
import { memoryStorage, mount, ONE_ROW, tap } from '../../testing/mount';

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
