import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hrefOf, parseRoute } from './route';

test.each([
  ['', { page: 'home' }],
  ['#/', { page: 'home' }],
  ['#/?from=mail', { page: 'home' }],
  ['#/play', { page: 'play', game: 'classic' }],
  ['#/play/classic', { page: 'play', game: 'classic' }],
  ['#/play/console', { page: 'play', game: 'console' }],
  ['#/Play/QUATRIS/', { page: 'play', game: 'quatris' }],
  ['#play/modern?seed=7', { page: 'play', game: 'modern' }],
  ['#/playground', { page: 'playground' }],
  ['#/lab', { page: 'lab' }],
  ['#/replay?replay=MFR1', { page: 'replay' }],
  ['#/scores', { page: 'scores' }],
  ['#/play/modern', { page: 'play', mode: 'endless' }],
  ['#/play/modern/40-Rows?seed=7', { page: 'play', game: 'modern', mode: '40-rows' }],
  ['#/play/quatris/2-minutes', { page: 'play', game: 'quatris', mode: '2-minutes' }],
  ['#/play/classic/dig', { page: 'play', game: 'classic', mode: 'dig' }],
  ['#/scores?mode=manual', { page: 'scores', mode: 'endless' }],
  ['#/scores/dig', { page: 'scores', mode: 'dig' }],
  ['#/play/retro/dig', { page: 'play', game: 'retro', mode: 'dig' }],
  ['#/play/spiteful', { page: 'play', game: 'spiteful', mode: 'endless' }],
  ['#/play/zen/2-minutes', { page: 'play', game: 'zen', mode: '2-minutes' }],
  ['#/play/spiteful/2-minutes', { page: 'unknown' }],
  ['#/play/zen/dig', { page: 'unknown' }],
  ['#/daily', { page: 'daily' }],
  ['#/learn/', { page: 'learn' }],
  ['#/Learn/Red-Dot', { page: 'lesson', id: 'red-dot' }],
  ['#/puzzle?puzzle=mfp1', { page: 'puzzle' }],
  ['#/editor', { page: 'editor' }],
  ['#/play/modern/forever', { page: 'unknown' }],
  ['#/play/chess', { page: 'unknown' }],
  ['#/play/constructor', { page: 'unknown' }],
  ['#/lab/more', { page: 'unknown' }],
  ['#/%E0%A4%A', { page: 'unknown' }],
])('%j leads to %j', (hash, place) => {
  expect(parseRoute(hash)).toMatchObject(place);
});

test('a link inside a parameter stays whole', () => {
  const link = 'https://example.com/#/replay?replay=MFR1';
  expect(parseRoute(`#/replay?replay=${link}`).query.get('replay')).toBe(link);
});

test('parameters without a value are left out of a link', () => {
  expect(hrefOf('lab', { seed: undefined })).toBe('#/lab');
  expect(hrefOf('play/modern', { seed: 0, start: true })).toBe('#/play/modern?seed=0&start=true');
});

test('any text survives the trip through an address', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (seed) => {
      const { hash } = new URL(hrefOf('play/modern', { seed }), 'https://example.com/');
      expect(parseRoute(hash).query.get('seed')).toBe(seed);
    }),
    { seed: 1 },
  );
});
