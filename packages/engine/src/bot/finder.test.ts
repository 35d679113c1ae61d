import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { createGame } from '../index';
import { cellsAt } from '../places/moves';
import { positionOf } from '../places/reach';
import { Finder } from './finder';
import { createSurfaceReader } from './surface';
import { classicVariants, keyOf, messyGames, RULE_SETS, watchLocks } from './testing/games';

function placesFound(game) {
  const { rules } = game.settings;
  const state = game.getState();
  const finder = new Finder(rules);
  const kind = finder.kindNamed(state.piece.name);
  return finder
    .placementsIn(state, createSurfaceReader(rules)(state), kind, state.piece, true)
    .map((placement) => keyOf(cellsAt(kind, positionOf(kind, placement, rules))));
}

/** Tries every action from every position, in real games. */
function placesByTrial(options) {
  const places = new Set();
  const seen = new Set();
  const paths = [[]];
  for (const path of paths) {
    const game = createGame(options);
    const locks = watchLocks(game);
    for (const action of path) game.dispatch(action);
    if (locks.length) {
      places.add(keyOf(locks[0].cells));
      continue;
    }
    const { x, y, rotation } = game.getState().piece;
    // Some kicks let a piece climb a wall for ever.
    if (y < -12 || seen.has(`${x} ${y} ${rotation}`)) continue;
    seen.add(`${x} ${y} ${rotation}`);
    for (const action of ['left', 'right', 'rotateCw', 'rotateCcw', 'softDrop', 'hardDrop']) {
      paths.push([...path, action]);
    }
  }
  return [...places];
}

// The bot does not look for every place that a far kick can reach.
const { 'far-kicking': _, ...NEAR_KICKERS } = RULE_SETS;

test.each(Object.entries({ ...NEAR_KICKERS, classic: classicVariants([5, 8], [5, 9, 16]) }))(
  'under %s rules it finds each place that a player can reach, once',
  (name, ruleSets) => {
    const property = fc.property(messyGames(ruleSets), (options) => {
      const game = createGame(options);
      fc.pre(game.getState().piece?.id === 1);
      expect(placesFound(game).sort()).toEqual(placesByTrial(options).sort());
    });
    fc.assert(property, { seed: 4, numRuns: name === 'classic' ? sweep(20, 60) : sweep(4, 10) });
  },
);
