import { expect, test } from 'vitest';
import { createGame, deriveRules, modernRules } from '../../index';
import { createBot } from '../index';
import { keyOf } from '../testing/games';

test("the search gives the rule set's `attack` the facts that the real lock then has", () => {
  const asked = new Set<string>();
  const real: string[] = [];
  const base = modernRules();
  const textOf = ({ piece, cells, rows, lines, level, combo, previewUsed }) =>
    JSON.stringify([piece.name, keyOf(cells), rows, lines, level, combo, previewUsed]);
  let isPlanning = false;
  const rules = deriveRules(base, {
    id: 'watched',
    attack(lock) {
      if (isPlanning) asked.add(textOf(lock));
      else real.push(textOf(lock));
      return base.attack(lock);
    },
  });
  const game = createGame({ rules, seed: 1, garbage: true });
  const bot = createBot({ style: 'attack', strength: 'fast' });
  while (real.length < 8) {
    isPlanning = true;
    const { actions } = bot.plan(game);
    isPlanning = false;
    for (const action of actions) game.dispatch(action);
  }
  expect(real.filter((text) => !asked.has(text))).toEqual([]);
});
