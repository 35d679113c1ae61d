import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { unseal } from '../formats/envelope';
import { eventsOf } from '../game/testing/probes';
import {
  contestOptions,
  endings,
  handlings,
  movesWithHandling,
  play,
  RULE_SETS,
} from '../game/testing/random-games';
import { createGame } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from './index';
import { accepted, codeOf, forge, sampleGame } from './testing/texts';

const RUNS = { seed: 14, numRuns: sweep(15, 60) };
const USUAL = { delay: 167, rate: 33 };

const viewOf = (game) => [game.getState(), game.getStats()];
const textsOf = (game) => [encodeReplay(game), saveGame(game)];

describe.each(Object.entries(RULE_SETS))(
  'with changes of handling under %s rules',
  (_, ruleSets) => {
    const options = contestOptions(ruleSets);
    const lists = fc.tuple(movesWithHandling, movesWithHandling);

    test('a replay verifies, and seeks to what playing on shows', () => {
      const property = fc.property(options, movesWithHandling, endings, (given, list, finish) => {
        const game = play(createGame(given), list);
        finish(game);
        const replay = encodeReplay(game);
        const { repeat, ...expected } = given;
        const verified = verifyReplay(replay, {
          expect: expected,
          anySeed: true,
          allowAssists: true,
        });
        expect(accepted(verified).stats).toEqual(game.getStats());
        const { player } = accepted(openReplay(replay, { rules: given.rules }));
        player.advance(player.duration / 2);
        const [time, halfway] = [player.getTime(), player.getState()];
        player.advance(player.duration);
        expect(viewOf(player)).toEqual(viewOf(game));
        player.seek(time);
        expect(player.getState()).toEqual(halfway);
      });
      fc.assert(property, RUNS);
    });

    test('a loaded game and a clone go on as the original does', () => {
      const property = fc.property(options, fc.boolean(), lists, (given, record, [a, b]) => {
        const game = play(createGame({ ...given, record }), a);
        game.pause();
        const loaded = loadGame(saveGame(game), { rules: given.rules });
        const games = [game, game.clone(), accepted(loaded).game];
        const [original, ...copies] = games.map((each) => {
          const events = eventsOf(each);
          const repeat = each.getRepeat();
          play(each, [['resume'], ...b]);
          return [repeat, events, viewOf(each), saveGame(each)];
        });
        expect(copies).toEqual([original, original]);
      });
      fc.assert(property, RUNS);
    });

    test('the slicing of time changes nothing', () => {
      const key = fc.constantFrom('left', 'right', 'softDrop', 'hardDrop', 'hold');
      const input = fc.oneof(
        { weight: 4, arbitrary: fc.tuple(fc.constantFrom('press', 'press', 'release'), key) },
        fc.tuple(fc.constant('setRepeat'), handlings),
      );
      const steps = fc.array(fc.tuple(input, fc.nat(300)), { maxLength: 30, size: 'max' });
      const property = fc.property(options, steps, (given, list) => {
        const [whole, sliced] = [createGame(given), createGame(given)];
        for (const [move, ms] of list) {
          play(whole, [move, ['advance', ms]]);
          play(sliced, [move, ...Array(ms).fill(['advance', 1])]);
        }
        expect(textsOf(sliced)).toEqual(textsOf(whole));
      });
      fc.assert(property, RUNS);
    });

    test('a change before play begins is as if the game had been created with it', () => {
      const property = fc.property(options, handlings, movesWithHandling, (given, repeat, list) => {
        const changed = createGame(given);
        // A game can be over before it begins.
        fc.pre(changed.getState().status === 'playing');
        play(changed, [['pause'], ['setRepeat', repeat], ['resume'], ...list]);
        const created = play(createGame({ ...given, repeat }), list);
        expect([changed.settings, textsOf(changed)]).toEqual([created.settings, textsOf(created)]);
      });
      fc.assert(property, RUNS);
    });
  },
);

test('calls that change nothing in the end leave no trace', () => {
  const game = sampleGame();
  game.setRepeat({ cut: 0 });
  play(game, [['pause'], ['setRepeat', { rate: 5 }], ['setRepeat', {}], ['resume']]);
  expect(textsOf(game)).toEqual(textsOf(play(sampleGame(), [['break']])));
});

describe('a replay whose handling changed and changed back', () => {
  const fast = { delay: 1, rate: 1, softDrop: 0 };
  const game = play(sampleGame(), [
    ['setRepeat', fast],
    ['advance', 50],
    ['setRepeat', {}],
  ]);
  const replay = encodeReplay(game);
  const { codes } = unseal('replay', replay).data;

  test('says so inside `repeat`', () => {
    expect(accepted(openReplay(replay)).repeat).toEqual({ ...USUAL, changes: [fast, USUAL] });
  });

  test.each([
    [{}, 'ok'],
    [{ repeat: {} }, 'unexpected'],
    [{ repeat: fast }, 'unexpected'],
  ])('with %j in expect is %s', (named, code) => {
    const { rules, seed } = game.settings;
    expect(codeOf(verifyReplay(replay, { expect: { rules, seed, ...named } }))).toBe(code);
  });

  test.each([
    [{ repeat: { ...fast, rate: -1 } }, 'invalid'],
    [{ repeat: undefined }, 'invalid'],
    [{ repeat: { ...fast, buffer: 5 } }, 'newerVersion'],
    [{ player: 2 }, 'newerVersion'],
  ])('is refused with the change %j', (damage, code) => {
    const damaged = codes.map((input) =>
      input.repeat?.rate === 1 ? { ...input, ...damage } : input,
    );
    expect(codeOf(openReplay(forge(replay, { codes: damaged })))).toBe(code);
  });
});

test.each([[[USUAL, USUAL, 1]], [[USUAL, { rate: 'fast' }, 0]], [[USUAL]]])(
  'a save with the handling %j is refused',
  (handling) => {
    const save = saveGame(play(sampleGame(), [['setRepeat', { rate: 5 }]]));
    expect(codeOf(loadGame(forge(save, { handling })))).toBe('invalid');
  },
);
