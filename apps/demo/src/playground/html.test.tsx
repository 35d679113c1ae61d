import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propsOf } from '../settings/game-props';
import { defaultSettings } from '../settings/settings';
import { anySettings } from '../settings/testing/any-settings';
import { htmlOf } from './html';

test('a default game for a person needs two lines', () => {
  expect(htmlOf({ ...defaultSettings('classic'), mode: 'manual' })).toBe(
    `<script type="module" src="minofall.js"></script>
<minofall-game style="display: block; height: 560px"></minofall-game>`,
  );
});

test('each kind of prop has its attribute', () => {
  const changes = { level: 18, goal: '40-rows', language: 'pt-BR', effects: false, seed: '7' };
  expect(htmlOf({ ...defaultSettings('retro'), ...changes })).toBe(
    `<script type="module" src="minofall.js"></script>
<minofall-game
  rules='{"id":"retro","options":{"level":18}}'
  goal='{"lines":40}'
  lang="pt-BR"
  effects="false"
  seed="7"
  mode="auto"
  auto-start
  style="display: block; height: 560px"
></minofall-game>`,
  );
  expect(htmlOf(defaultSettings('zen'))).toContain('rules="zen"');
});

test('a page reads one element from it, with an attribute for each prop and the seed as typed', () => {
  // HTML has no way to write the character 0.
  const writable = anySettings.filter(({ seed }) => !seed.includes('\0'));
  const awkward = fc.constantFrom({}, { seed: `"it's" &amp; <b>\r\n` });
  fc.assert(
    fc.property(writable, awkward, (chosen, changes) => {
      const settings = { ...chosen, ...changes };
      const page = new DOMParser().parseFromString(htmlOf(settings), 'text/html');
      const [game, ...others] = page.body.childNodes;
      expect(others).toEqual([]);
      expect(game.localName).toBe(`minofall-${settings.opponent === 'none' ? 'game' : 'versus'}`);
      expect(game.attributes).toHaveLength(Object.keys(propsOf(settings)).length + 1);
      expect(game.getAttribute('seed') ?? '').toBe(settings.seed);
    }),
    { seed: 1, numRuns: 100 },
  );
});
