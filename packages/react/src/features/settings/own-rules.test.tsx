// The handling and the step mode that a rule set brings, beside the host's and the player's.
import { verifyReplay } from '@minofall/engine/replay';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { polish } from '@minofall/react/languages';
import { act } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { mount, press, tap } from '../../testing/mount';
import { openSettings, slide, storedSettings, storeSettings } from '../../testing/settings';

const DAS = 'Wait before repeat (DAS)';
const RETRO = retroRules().repeat;

async function play(props) {
  const onStart = vi.fn();
  const game = await mount({ rules: retroRules(), autoStart: true, onStart, ...props });
  return { ...game, engine: onStart.mock.lastCall[0] };
}

const times = (game) =>
  game.getAllByRole('slider').map((slider) => slider.getAttribute('aria-valuetext'));

describe('handling', () => {
  const defaultSettings = { repeat: { rate: 20, softDrop: undefined } };

  it.each([
    ["the rule set's", {}, undefined, RETRO],
    ['under defaultSettings', { defaultSettings }, undefined, { ...RETRO, rate: 20 }],
    ["under the player's", { defaultSettings }, { rate: 10 }, { ...RETRO, rate: 10 }],
    ['replaced by the prop', { repeat: { rate: 5 } }, { delay: 50 }, { delay: 167, rate: 5 }],
    ["the rule set's without a menu", { menu: false }, { delay: 50 }, RETRO],
  ])('is %s', async (_, props, repeat, expected) => {
    storeSettings({ repeat });
    expect((await play(props)).engine.getRepeat()).toEqual(expected);
  });

  it('is shown, changed for other games in one time only, and reset', async () => {
    const other = await play({ rules: 'modern' });
    const game = await play();
    await openSettings(game, 'Handling');
    expect(times(game)).toEqual(['266.2 ms', '99.8 ms', '33.3 ms', 'None']);
    slide(game, DAS, '50 ms');
    expect(storedSettings().repeat).toEqual({ delay: 50 });
    expect(game.engine.getRepeat()).toEqual({ ...RETRO, delay: 50 });
    expect(other.engine.getRepeat()).toEqual({ delay: 50, rate: 33 });
    game.click('Reset');
    expect([times(game)[0], game.engine.getRepeat()]).toEqual(['266.2 ms', RETRO]);
  });

  it("stores nothing for a slider that comes back to the rule set's time", async () => {
    const game = await play();
    await openSettings(game, 'Handling');
    slide(game, DAS, '266.2 ms');
    expect([storedSettings().repeat, game.engine.getRepeat()]).toEqual([{}, RETRO]);
  });

  it('is written as the language writes fractions', async () => {
    const game = await play({ language: polish });
    await openSettings(game, polish.handlingTab);
    expect(times(game)[0]).toBe('266,2 ms');
  });

  it('keeps a stored soft drop like sideways, against the one in defaultSettings', async () => {
    storeSettings({ repeat: { delay: 130 } });
    const game = await play({ rules: 'modern', defaultSettings: { repeat: { softDrop: 20 } } });
    expect(game.engine.getRepeat()).toEqual({ delay: 130, rate: 33 });
  });

  it('stays that of the game in play when the rules of the next one change', async () => {
    const game = await play();
    game.update({ rules: 'modern' });
    await openSettings(game, 'Handling');
    slide(game, DAS, '50 ms');
    expect(game.engine.getRepeat()).toEqual({ ...RETRO, delay: 50 });
  });
});

describe('a rule set in step mode', () => {
  const rules = spitefulRules();

  it('has no pace or step mode to set, and one table whatever is stored', async () => {
    storeSettings({ gravity: true, pace: 0.5 });
    const board = ['####..####'];
    const game = await play({ rules, board, queue: ['O'], defaultSettings: { gravity: true } });
    expect(game.engine.settings).toMatchObject({ gravity: false, pace: 1 });
    tap('Space');
    await openSettings(game, 'General');
    expect(game.queryByText(/Pace|Step mode/)).toBeNull();
    act(game.handle.end);
    expect(Object.keys(JSON.parse(localStorage.getItem('minofall.scores')).tables)).toEqual([
      'spiteful board=["####..####"] gravity=false pace=1 queue=["O"]',
    ]);
    act(game.handle.quit);
    game.click('High scores');
    expect(game.getAllByRole('row')).toHaveLength(2);
  });

  it('gives way to the prop', async () => {
    storeSettings({ pace: 0.5 });
    const game = await play({ rules, gravity: true });
    expect(game.engine.settings).toMatchObject({ gravity: true, pace: 0.5 });
  });
});

it.each([retroRules(), spitefulRules(), zenRules()])(
  'reports a replay of $id that needs only its rules and seed to pass',
  async (rules) => {
    const onGameOver = vi.fn();
    const game = await play({ rules, seed: 5, onGameOver });
    press('ArrowLeft', 'ArrowUp', 'ArrowDown', 'Space');
    act(game.handle.end);
    const { score, getReplay } = onGameOver.mock.lastCall[0];
    const verified = verifyReplay(await getReplay(), { expect: { rules, seed: 5 } });
    expect(verified).toMatchObject({ ok: true, score });
  },
);
