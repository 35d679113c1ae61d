import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { createBot } from '../bot/index';
import { keyOf, messyGames, playPieces, RULE_SETS, watchLocks } from '../bot/testing/games';
import { act } from '../game/testing/probes';
import { contestOptions, endings, moves, play } from '../game/testing/random-games';
import { classicRules, createGame, deriveRules, modernRules } from '../index';
import { createMatch, encodeMatch } from '../match/index';
import { encodeReplay, openReplay, saveGame } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';
import { retryGame, reviewGame, reviewGameInSlices } from './index';
import { placeAt, reviewOf } from './testing/reviews';

const RUNS = { seed: 1, numRuns: sweep(5, 20) };

function carelessGame(pieces = 20) {
  const game = createGame({ seed: 'careless', record: true });
  playPieces(game, createBot({ mistakes: 0.5 }), pieces);
  return game;
}

const CARELESS = encodeReplay(carelessGame());

const heightOf = ({ board, hiddenRows }) => {
  const rows = [...hiddenRows, ...board];
  const top = rows.findIndex((row) => row.some(Boolean));
  return top < 0 ? 0 : rows.length - top;
};

describe.each(Object.keys(RULE_SETS))('with %s rules', (name) => {
  test('all that a mistake says comes true when its moves are played', () => {
    const games = fc.tuple(messyGames(RULE_SETS[name]), fc.constantFrom(true, false));
    let checked = 0;
    fc.assert(
      fc.property(games, ([options, gravity]) => {
        const { rules } = options;
        const game = createGame({ ...options, gravity, record: true });
        playPieces(game, createBot({ mistakes: 1 }), 3);
        const replay = encodeReplay(game);
        for (const { piece, played, better, state } of reviewOf(game).mistakes) {
          for (const move of [played, better]) {
            const retry = accepted(retryGame(replay, piece, { rules })).game;
            expect(retry.getState()).toEqual(state);
            const locks = watchLocks(retry);
            const { lines } = state;
            if (move.usesHold) retry.dispatch('hold');
            expect(placeAt(retry, move.cells)).toBe(true);
            // Where no action locks a piece, time does. A piece may also lock as it enters.
            if (locks.length !== 1) continue;
            checked++;
            const after = retry.getState();
            expect(keyOf(locks[0].cells)).toBe(keyOf(move.cells));
            expect(locks[0].piece).toEqual(move.block);
            expect(after.lines - lines).toBe(move.rows.length);
            if (rules.topOut === 'clear' || !after.piece) continue;
            expect(move.topsOut).toBe(false);
            expect(heightOf(after)).toBe(move.height);
          }
        }
      }),
      RUNS,
    );
    expect(checked).toBeGreaterThan(0);
  });
});

test('any played game is reviewed, and each piece by the number of its lock', () => {
  const ruleSets = fc.oneof(RULE_SETS.modern, RULE_SETS.quatris, RULE_SETS.variant, RULE_SETS.own);
  fc.assert(
    fc.property(contestOptions(ruleSets), moves, endings, (options, list, end) => {
      const game = createGame(options);
      const before = game.getStats().pieces;
      const locks = watchLocks(game);
      end(play(game, list));
      const review = reviewOf(game);
      for (const { piece, played } of review.pieces) {
        expect(played.cells).toEqual(locks[piece - before - 1].cells);
      }
      const costs = review.mistakes.map(({ cost }) => cost);
      expect(costs).toEqual([...costs].sort((a, b) => b - a));
      expect(JSON.parse(JSON.stringify(review))).toEqual(review);
    }),
    RUNS,
  );
});

test('no piece is missed where time alone locks them all', () => {
  const game = createGame({ rules: modernRules({ level: 20 }), seed: 1, record: true });
  game.advance(60_000);
  const { pieces } = game.getStats();
  expect(reviewOf(game).pieces.map(({ piece }) => piece - 1)).toEqual([...Array(pieces).keys()]);
});

test('of a long game on a large board, only the last pieces are judged', () => {
  const game = createGame({ rules: classicRules({ width: 30, height: 100 }), record: true });
  playPieces(game, createBot(), 400);
  const numbers = reviewOf(game).pieces.map(({ piece }) => piece);
  expect([numbers.length, numbers[0], numbers.at(-1)]).toEqual([67, 334, 400]);
});

test('keys are a habit only where the pieces that keys steered wasted some', () => {
  function habitAfter(wasteOn) {
    const game = createGame({ seed: 1, queue: ['O', 'O'], record: true });
    const tap = (action) => {
      game.press(action);
      game.release(action);
    };
    ['left', 'left', ...(wasteOn === 'keys' ? ['left', 'right'] : [])].forEach(tap);
    act(game, 'hardDrop left right hardDrop');
    return reviewOf(game).habit;
  }
  expect([habitAfter('keys'), habitAfter('drag')]).toEqual(['keys', null]);
});

describe('texts', () => {
  test.each([
    ['notText', 42],
    ['empty', ' '],
    ['unrecognized', 'hello'],
    ['cutOff', CARELESS.slice(0, -9)],
    ['wrongKind', saveGame(carelessGame(1))],
    ['mismatch', forge(CARELESS, { score: 9999 })],
  ])('a bad one gives %s, as openReplay does', async (code, text) => {
    expect(codeOf(reviewGame(text))).toBe(code);
    expect(reviewGame(text)).toEqual(openReplay(text));
    expect(await reviewGameInSlices(text)).toEqual(openReplay(text));
    expect(retryGame(text, 1)).toEqual(openReplay(text));
  });

  test('a pasted link gives the same review', () => {
    expect(reviewGame(` https://example.com/#replay=${CARELESS}\n`)).toEqual(reviewGame(CARELESS));
  });

  test('custom rules have to be given', () => {
    const rules = deriveRules(classicRules(), { id: 'own' });
    const text = encodeReplay(act(createGame({ rules, record: true }), 'hardDrop'));
    expect(codeOf(reviewGame(text))).toBe('unknownRules');
    expect(reviewGame(text, { rules }).pieces).toHaveLength(1);
  });

  test('a bad option throws at once', () => {
    expect(() => reviewGame(CARELESS, { side: -1 })).toThrow(/side must be a whole number/);
    expect(() => reviewGameInSlices(CARELESS, { sides: 1 })).toThrow(/onProgress.*"sides"/);
    expect(() => reviewGameInSlices(CARELESS, null)).toThrow(/must be an object/);
    expect(() => reviewGameInSlices(CARELESS, { onProgress: 1 })).toThrow(/onProgress/);
  });

  test('each side of a match has its own review', () => {
    const match = createMatch({ rules: modernRules(), seed: 3, record: true });
    playPieces(match.games[0], createBot(), 8);
    act(match.games[1], 'hardDrop hardDrop hardDrop hardDrop');
    const [good, bad] = [0, 1].map((side) => reviewGame(encodeMatch(match), { side }));
    expect([good.pieces.length, good.mistakes.length]).toEqual([8, 0]);
    expect(bad.mistakes.length).toBeGreaterThan(0);
    expect(bad).toEqual(reviewOf(match.games[1]));
    expect(codeOf(reviewGame(encodeMatch(match), { side: 2 }))).toBe('unexpected');
  });

  test.each(['format-1/replays', 'format-2/replays', 'format-2/matches-online'])(
    'what a release stored is reviewed: %s',
    (name) => {
      const file = new URL(`../../fixtures/${name}.jsonl`, import.meta.url);
      const [first] = readFileSync(file, 'utf8').split('\n');
      expect(accepted(reviewGame(JSON.parse(first).text)).aim).toBeTruthy();
    },
  );
});

describe('in slices', () => {
  /** Makes every step of the work seem long, so that each ends its slice. */
  function slowClock() {
    let now = 0;
    vi.spyOn(Date, 'now').mockImplementation(() => (now += 3));
    return () => vi.restoreAllMocks();
  }

  test('it gives the same review, and tells its progress', async ({ onTestFinished }) => {
    onTestFinished(slowClock());
    const text = encodeReplay(carelessGame(6));
    const shares = [];
    const review = await reviewGameInSlices(text, { onProgress: (share) => shares.push(share) });
    expect(review).toEqual(reviewGame(text));
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect(new Set(shares).size).toBeGreaterThan(3);
    expect(shares.at(-1)).toBe(1);
  });

  test('it stops when it is cancelled', async ({ onTestFinished }) => {
    onTestFinished(slowClock());
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort(new Error('Closed')));
    const review = reviewGameInSlices(CARELESS, { onProgress, signal: controller.signal });
    await expect(review).rejects.toThrow('Closed');
    expect(onProgress).toHaveBeenCalledOnce();
  });
});
