// Whatever is written must open, however near to a limit of the readers the game comes.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { contestOptions, movesWithHandling, play, RULE_SETS } from '../game/testing/random-games';
import { classicRules, createGame, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame } from './index';
import { accepted } from './testing/texts';

const RUNS = { seed: 13, numRuns: sweep(15, 40) };
const DAY = 86_400_000;
const TOO_MUCH = 'too long or too large for a replay';

const start = (options) =>
  createGame({ rules: modernRules(), seed: 1, gravity: false, record: true, ...options });
const viewOf = (game) => [game.getState(), game.getStats(), game.getRepeat()];
const reload = (game) => accepted(loadGame(saveGame(game), { rules: game.settings.rules })).game;

/** Takes the handling through `count` different values, with `moves` after each. */
function drag(game, count, moves) {
  for (let value = 1; value <= count; value++) {
    const repeat = { delay: 1 + (value % 1999), rate: 1 + value / 100, softDrop: 5, cut: 9 };
    play(game, [['setRepeat', repeat], ...moves]);
  }
  return game;
}

const TAP = [
  ['press', 'left'],
  ['release', 'left'],
];

test('a slider that is dragged while the game runs leaves only its last value', () => {
  const game = play(start({ gravity: true }), TAP);
  play(drag(game, 1250, [['advance', 16]]), TAP);
  expect(viewOf(reload(game))).toEqual(viewOf(game));
  expect(accepted(openReplay(encodeReplay(game))).repeat.changes).toEqual([game.getRepeat()]);
  expect(saveGame(game).length).toBeLessThan(2000);
});

test('thousands of handlings that were all played with are all kept', () => {
  const game = drag(play(start(), TAP), 3000, TAP);
  const loaded = reload(game);
  expect(viewOf(loaded)).toEqual(viewOf(game));
  expect(accepted(openReplay(encodeReplay(loaded))).repeat.changes).toHaveLength(3000);
});

test.each([
  ['handlings', (game) => drag(game, 16_000, TAP)],
  ['days', (game) => play(game, Array(60).fill(['advance', DAY]))],
])('a game with more %s than a replay holds is saved without its inputs', (_, outgrow) => {
  const game = outgrow(play(start({ undo: true }), [['place'], ['place'], ['undo']]));
  expect(() => encodeReplay(game)).toThrow(TOO_MUCH);
  const loaded = reload(game);
  expect([viewOf(loaded), loaded.settings.record]).toEqual([viewOf(game), false]);
  play(loaded, [['place'], ['place'], ['undo']]);
  expect(reload(loaded).getState()).toEqual(play(game, [['place']]).getState());
});

test.each([{ seed: 'x'.repeat(12_000_000) }, { queue: Array(500_000).fill('I') }])(
  'settings that no text can hold are named, and nothing is written (%#)',
  (options) => {
    expect(() => saveGame(start(options))).toThrow('the seed, queue or rule options');
    expect(() => encodeReplay(start(options))).toThrow(TOO_MUCH);
  },
);

test('every save opens, and so does every replay of up to 30 days', () => {
  const picture = fc.constantFrom(['#'], ['..', '.o', '..'], ['#o#', '#..'], Array(9).fill('###'));
  const ownPieces = fc
    .dictionary(fc.string({ unit: 'binary' }), picture, { minKeys: 1, maxKeys: 100 })
    .map((pieces) => classicRules({ pieces, hold: true }));
  const options = contestOptions(fc.oneof(ownPieces, ...Object.values(RULE_SETS)));
  const between = fc.constantFrom([], [['advance', 16]], TAP, [['dispatch', 'rotateCw']]);
  const stretch = fc.tuple(movesWithHandling, fc.constantFrom(0, 20, 700), between, fc.nat(20));
  const stretches = fc.array(stretch, { minLength: 1, maxLength: 3 });
  const property = fc.property(options, stretches, (given, list) => {
    let game = createGame(given);
    for (const [moves, values, movesBetween, days] of list) {
      drag(play(game, moves), values, movesBetween);
      // With gravity, some of these games would play themselves for all that time.
      if (!given.gravity) play(game, Array(days).fill(['advance', DAY]));
      const loaded = reload(game);
      expect(loaded.getState()).toEqual(game.getState());
      if (game.getTime() <= 30 * DAY && game.settings.record) {
        expect(viewOf(loaded)).toEqual(viewOf(game));
        const opened = openReplay(encodeReplay(game), { rules: given.rules });
        expect(accepted(opened).stats).toEqual(game.getStats());
      }
      game = loaded;
    }
  });
  fc.assert(property, RUNS);
});
