import { IS_RELEASE } from '../../scripts/sweep.ts';

const PUZZLE = 'mfp1-classic-lines2-o.f5m.i-g1uf-2salew';

/** Each page, with its heading and something that shows that it has fully loaded. */
const PAGES = [
  ['#/', 'Minofall', '[data-status=playing]'],
  ['#/play/classic', 'Classic', '[data-screen=start]'],
  ['#/play/console', 'Console', '[data-screen=start]'],
  ['#/play/quatris', 'Quatris', '[data-screen=start]'],
  [`#/play/modern?seed=${'w'.repeat(100)}`, 'Modern', '[data-screen=start]'],
  ['#/play/retro', 'Retro', '[data-screen=start]'],
  ['#/play/spiteful', 'Spiteful', '[data-screen=start]'],
  ['#/play/zen', 'Zen', '[data-screen=start]'],
  ['#/playground?rules=spiteful', 'Playground', '[data-status=playing]'],
  [`#/playground?mode=manual&theme=${'w'.repeat(100)}`, 'Playground', '[data-screen=start]'],
  ['#/install', 'One tag in your app', 'text=Copy commands'],
  ['#/lab', 'Rotation lab', 'ol'],
  ['#/replay', 'Replay', '[type=range]'],
  ['#/scores', 'High scores', 'text=No scores'],
  ['#/scores?rules=classic&hold', 'High scores', 'text=No scores'],
  ['#/play/classic/dig', 'Classic: Dig', '[data-screen=start]'],
  ['#/scores/40-rows', 'High scores', 'text=No scores'],
  ['#/daily', 'Daily challenge', '[data-screen=start]'],
  ['#/versus', 'Versus', '[data-screen=start]'],
  ['#/versus?game=classic&opponent=human', 'Versus', '[data-screen=start]'],
  // The built site has no server, and `npm start` has one.
  ['#/online', 'Online', '.prose, [data-minofall]'],
  ['#/race', 'Race a friend', 'text=Clear 40 rows'],
  ['#/race?from=Ana&replay=MFR2', 'Race a friend', '[role=alert]'],
  ['#/learn', 'Learn', 'ol'],
  ['#/learn/t-spin', '13. The T-spin', '[data-status=playing]'],
  [`#/puzzle?puzzle=${PUZZLE}`, 'Classic puzzle', '[data-status=playing]'],
  ['#/puzzle?fumen=v115%40vhCKJJzEJ%2BKJ&page=2', 'Fumen Page 2 of 3', 'text=Play from here'],
  ['#/puzzle?puzzle=mfp1-cla', 'Open a puzzle', '[role=alert]'],
  [`#/editor?puzzle=${PUZZLE}`, 'Puzzle editor', 'text=Copy link'],
  ['#/nowhere', 'No such page', 'text=home page'],
];

/** The pages whose address matches, and for a release the others too. */
export function pagesLike(hardest: RegExp): string[][] {
  return PAGES.filter(([hash]) => IS_RELEASE || hardest.test(hash));
}
