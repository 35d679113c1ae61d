import { classicRules, consoleRules, modernRules, quatrisRules } from '@minofall/engine';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { expect, it } from 'vitest';
import { mount } from '../../testing/mount';

it.each([
  ['classic', classicRules(), 0],
  ['console', consoleRules(), 0],
  ['Quatris', quatrisRules(), 0],
  ['modern', modernRules(), 1],
  ['Retro', retroRules(), 0],
  ['Zen', zenRules(), 1],
  ['Spiteful', spitefulRules(), 4],
])('shows the rows above the top in which %s pieces enter', async (_, rules, rows) => {
  const { root } = await mount({ rules, autoStart: true });
  const [, top, , height] = root
    .querySelector('.minofall-board')
    .getAttribute('viewBox')
    .split(' ');
  expect([+top, +height]).toEqual([-4 - 20 * rows, 8 + 20 * (rules.height + rows)]);
  expect(!!root.querySelector('.minofall-headroom')).toBe(rows > 1);
});
