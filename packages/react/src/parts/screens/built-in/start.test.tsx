import { classicRules, defineRules, deriveRules, modernRules } from '@minofall/engine';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { polish } from '@minofall/react/languages';
import { act } from '@testing-library/react';
import { expect, it } from 'vitest';
import { mount, ONE_ROW } from '../../../testing/mount';

const own = (header) => defineRules({ id: 'own', ...header }, () => modernRules())();
const textOf = (game, selector) => game.root.querySelector(selector)?.textContent;

it.each([
  ['Classic', {}],
  ['Console', { rules: 'console' }],
  ['Quatris', { rules: 'quatris' }],
  ['Modern', { rules: 'modern' }],
  ['Retro', { rules: retroRules() }],
  ['Spiteful', { rules: spitefulRules() }],
  ['Zen', { rules: zenRules() }],
  ['Nowoczesna', { rules: 'modern', language: polish }],
  ['Break', { rules: 'modern', labels: { title: 'Break' } }],
  ['Tower', { rules: own({ title: 'Tower' }) }],
  ['Wieża', { rules: own({ title: 'Tower' }), labels: { ruleNames: { own: 'Wieża' } } }],
  ['Wide', { rules: deriveRules(classicRules(), { id: 'wide', title: 'Wide' }), level: 2 }],
  ['Minofall', { rules: own({ id: 'constructor' }) }],
])('is called %s', async (title, props) => {
  expect(textOf(await mount(props), '.minofall-title')).toBe(title);
});

it('refuses a title that is not text', () => {
  expect(() => own({ title: 7 })).toThrow(/title.*string/);
});

it('keeps the save and the scores of a rule set that is given a title', async () => {
  const props = { ...ONE_ROW, persistKey: 'game' };
  const first = await mount({ ...props, rules: own(), autoStart: true });
  act(() => first.handle.dispatch('hardDrop'));
  act(first.handle.end);
  act(first.handle.restart);
  act(() => first.handle.dispatch('hardDrop'));
  first.unmount();
  const second = await mount({ ...props, rules: own({ title: 'Tower' }) });
  expect(second.status()).toBe('paused');
  act(second.handle.end);
  expect(textOf(second, '.minofall-margin')).toBe('Equal to your best');
});

it.each([
  ['Slow mode', { defaultSettings: { pace: 0.5 } }],
  ['Step mode', { defaultSettings: { gravity: false, pace: 0.5 } }],
  [undefined, {}],
  [undefined, { rules: spitefulRules() }],
])('has the mark %s at the start, over the scores and on the result', async (mark, props) => {
  const game = await mount(props);
  const markOn = (screen) => textOf(game, `[data-screen=${screen}] .minofall-pace`);
  const marks = [markOn('start')];
  game.click('High scores');
  marks.push(markOn('scores'));
  game.click('Back');
  game.click('Start');
  act(game.handle.end);
  expect([...marks, markOn('result')]).toEqual([mark, mark, mark]);
});

it('does not warn of the top in a game that a top out does not end', async () => {
  const game = await mount({ rules: zenRules() });
  expect(textOf(game, '.minofall-how-to-play')).toContain('you play on');
  game.click('Help');
  expect(textOf(game, '[data-screen=help]')).toContain('you play on');
  expect(game.root.outerHTML).not.toContain('from the top');
  game.update({ labels: { howToPlay: 'Breathe.' } });
  expect(textOf(game, '[data-screen=help]')).toContain('Breathe.');
});

it("shows the host's tips at the end of the help, and nowhere else", async () => {
  const game = await mount({ tips: <p>Stay flat.</p> });
  expect(game.queryByText('Stay flat.')).toBeNull();
  game.click('Help');
  expect(game.getByRole('document', { name: 'Help' }).textContent).toMatch(/Stay flat\.$/);
});
