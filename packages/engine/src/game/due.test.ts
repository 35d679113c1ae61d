import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { createGame, modernRules } from '../index';
import { createMatch } from '../match/index';
import { matchOptions, playMatch, scripts } from '../match/testing/random-matches';
import { clear, stagedMatch, topOut } from '../match/testing/staged';
import { encodeReplay, openReplay } from '../replay/index';
import { accepted } from '../replay/testing/texts';
import { expectNeverLate } from './testing/due';
import { lower } from './testing/probes';
import { contestOptions, movesWithHandling, play, RULE_SETS } from './testing/random-games';

const RUNS = { seed: 28, numRuns: sweep(15, 40) };

describe.each(Object.entries(RULE_SETS))(
  'under %s rules, nothing changes before it is due',
  (_, ruleSets) => {
    const forAnyGame = (check) =>
      fc.assert(
        fc.property(contestOptions(ruleSets), movesWithHandling, (options, moves) =>
          check(play(createGame(options), moves)),
        ),
        RUNS,
      );

    test('in a game', () => {
      forAnyGame((game) => expectNeverLate(game, () => [game.getState()]));
    });

    test("in a replay's player", () => {
      forAnyGame((game) => {
        const { player } = accepted(openReplay(encodeReplay(game), { rules: game.settings.rules }));
        expectNeverLate(player, () => [player.getState()], 40);
        while (player.timeUntilDue() < Infinity) player.advance(player.timeUntilDue());
        expect(player.getState()).toEqual(game.getState());
      });
    });

    test('in a match', () => {
      const players = fc.integer({ min: 2, max: 3 });
      const property = fc.property(
        matchOptions(ruleSets),
        scripts,
        players,
        (options, script, players) => {
          const match = playMatch(createMatch({ ...options, players }), script);
          expectNeverLate(match, () => [match, ...match.games].map((each) => each.getState()));
        },
      );
      fc.assert(property, RUNS);
    });
  },
);

test('a game is due at its next fall, less the fraction that has passed', () => {
  const game = createGame();
  game.advance(300.25);
  expect(game.timeUntilDue()).toBe(699.75);
  expect(game.clock).toBe(game);
});

test('a resting piece is due only when it locks, however fast the falls are', () => {
  const game = lower(createGame({ rules: modernRules({ level: 20 }) }));
  expect(game.timeUntilDue()).toBe(500);
});

test('a held key is due until it is blocked', () => {
  const game = createGame({ gravity: false, repeat: { delay: 100, rate: 1 } });
  game.press('left');
  expect(game.timeUntilDue()).toBe(100);
  game.advance(200);
  expect(game.timeUntilDue()).toBe(Infinity);
});

test('nothing is due in a pause, at the end, or in step mode but for a time limit', () => {
  const [paused, ended] = [createGame(), createGame()];
  paused.pause();
  ended.end();
  const games = [paused, ended, createGame({ gravity: false })];
  expect(games.map((game) => game.timeUntilDue())).toEqual([Infinity, Infinity, Infinity]);
  expect(createGame({ gravity: false, limit: { time: 900 } }).timeUntilDue()).toBe(900);
});

test('a match is due when garbage gets ready and when its result is settled', () => {
  const match = stagedMatch('41');
  const [first, second] = match.games;
  expect(match.timeUntilDue()).toBe(Infinity);
  clear(first);
  expect([match.timeUntilDue(), first.timeUntilDue()]).toEqual([500, 500]);
  topOut(second);
  expect(match.timeUntilDue()).toBe(1);
  match.advance(1);
  expect(match.timeUntilDue()).toBe(Infinity);
});

test("a match is the clock of all its games, but not of a game's clone", () => {
  const match = createMatch({ players: 3 });
  for (const game of match.games) expect(game.clock).toBe(match);
  const clone = match.games[0].clone();
  expect(clone.clock).toBe(clone);
});

test('lets a timer that sleeps pass its time just before the game is used', () => {
  const game = createGame({ seed: 1 });
  const times = [];
  game.onInput(({ time }) => times.push(time));
  const stop = game.onUse(() => game.advance(10));
  game.dispatch('left');
  expect(game.getTime()).toBe(20);
  game.pause();
  stop();
  game.resume();
  expect([...times, game.getTime()]).toEqual([10, 30, 30, 30]);
});
