import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { createGame, encodeReplay } from '..';
import { gameOptions, RULE_SETS } from '../game/testing/random-games';
import { retryGame, reviewGame } from '.';
import { lettersOf, pressesFrom, steer } from './testing/hands';

const RUNS = { seed: 5, numRuns: sweep(12, 40) };

/** Ragged rows, which have overhangs to tuck and spin under. */
function withRaggedBoard(options) {
  const { width, height } = options.rules;
  const row = fc
    .array(fc.constantFrom('.', '.', '#'), { minLength: width, maxLength: width })
    .filter((cells) => cells.includes('.'))
    .map((cells) => cells.join(''));
  return fc
    .array(row, { maxLength: Math.min(14, height - 4), size: 'max' })
    .map((board) => ({ ...options, board, limit: { pieces: 1 } }));
}

const letters = fc.string({ unit: fc.constantFrom(...'lrlrLRccahD'), minLength: 3, maxLength: 9 });

function firstPiece(game) {
  const review = reviewGame(encodeReplay(game), { rules: game.settings.rules });
  expect(review.ok).toBe(true);
  return review.pieces[0];
}

const placeOf = ({ played }) => played.cells.map(({ x, y }) => `${x},${y}`).sort();

test.each(Object.entries(RULE_SETS))('%s rules: a shorter way works in the game', (_, ruleSets) => {
  let shorter = 0;
  const check = (options, keys, gap) => {
    const game = createGame(options);
    steer(game, pressesFrom(keys), 70);
    const piece = firstPiece(game);
    if (!piece) return;
    const { pressed, fewest, wasted } = piece.finesse;
    expect(wasted).toBe(pressed.length - fewest.length);
    expect(wasted).toBeGreaterThanOrEqual(0);
    if (!wasted) return;
    shorter++;

    const again = retryGame(encodeReplay(game), 1, { rules: options.rules }).game;
    steer(again, fewest, gap);
    const retried = firstPiece(again);
    expect(placeOf(retried), lettersOf(fewest)).toEqual(placeOf(piece));
    expect(retried.finesse.wasted, lettersOf(fewest)).toBe(0);
  };
  const options = gameOptions(ruleSets).chain(withRaggedBoard);
  fc.assert(fc.property(options, letters, fc.constantFrom(60, 100, 160, 200), check), RUNS);
  expect(shorter).toBeGreaterThan(RUNS.numRuns / 4);
});
