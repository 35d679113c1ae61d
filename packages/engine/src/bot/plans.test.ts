import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { createGame } from '../index';
import { createBot } from './index';
import {
  awaitPiece,
  between,
  keyOf,
  messyGames,
  RULE_SETS,
  STRENGTHS,
  watchLocks,
} from './testing/games';

const nudges = fc.array(
  fc.constantFrom('left', 'right', 'softDrop', 'rotateCw', 'rotateCcw', 'hold', 'togglePreview'),
  { maxLength: 8 },
);

function expectPlanToHold(game, bot, locks) {
  const { actions, cells } = bot.plan(game);
  locks.length = 0;
  for (const action of actions) {
    expect(locks).toEqual([]);
    const before = game.getState();
    game.dispatch(action);
    expect(game.getState(), `${action} has an effect`).not.toBe(before);
  }
  expect(keyOf(locks[0].cells)).toBe(keyOf(cells));
}

const cases = ['survive', 'attack'].flatMap((style) =>
  Object.entries(RULE_SETS).map(([name, ruleSets]) => [style, name, ruleSets]),
);

describe.each(cases)('in the %s style, under %s rules', (style, name, ruleSets) => {
  // The strongest attack differs from the normal one only in its budget.
  const strengths = fc.constantFrom(...(style === 'attack' ? ['fast', 'normal'] : STRENGTHS));
  const runs = { seed: 4, numRuns: name === 'classic' ? sweep(20, 60) : sweep(6, 20) };

  test('each plan locks the piece on its cells with its last action, from any position', () => {
    const turns = fc.array(nudges, { minLength: 5, maxLength: 5 });
    const property = fc.property(
      messyGames(ruleSets),
      strengths,
      turns,
      (options, strength, all) => {
        const game = createGame(options);
        const bot = createBot({ style, strength });
        const locks = watchLocks(game);
        for (const actions of all.flatMap((some) => [[], some])) {
          for (const action of actions) game.dispatch(action);
          if (awaitPiece(game)) expectPlanToHold(game, bot, locks);
        }
      },
    );
    fc.assert(property, runs);
  });

  test('pieces that are out of sight leave the plan the same', () => {
    const property = fc.property(
      messyGames(ruleSets),
      strengths,
      between(0, 1000),
      (options, strength, seed) => {
        const game = createGame(options);
        const { piece, next } = game.getState();
        fc.pre(piece?.id === 1);
        const queue = [piece, ...next].map((block) => block.name);
        const { pieces } = options.rules;
        queue.push(pieces[seed % pieces.length].name);
        const other = createGame({ ...options, seed, queue });
        expect(createBot({ style, strength }).plan(other)).toEqual(
          createBot({ style, strength }).plan(game),
        );
      },
    );
    fc.assert(property, { ...runs, numRuns: sweep(6, 20) });
  });
});
