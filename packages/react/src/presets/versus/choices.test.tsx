import { fireEvent } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { memoryStorage } from '../../testing/mount';
import { mountVersus } from '../../testing/versus';

const storing = (botLevel) =>
  memoryStorage({ 'minofall.settings': JSON.stringify({ version: 1, botLevel }) });

async function mountMenu(props) {
  const game = await mountVersus({ autoStart: false, ...props });
  const slider = (name) => game.getByRole('slider', { name });
  return {
    ...game,
    level: () => slider('Bot').ariaValueText,
    /** A slider counts its steps from 0. */
    pick: (name, number) => fireEvent.change(slider(name), { target: { value: number - 1 } }),
  };
}

it("the host hears of the player's choices, and not of its own", async () => {
  const [onBotLevelChange, onWinsChange] = [vi.fn(), vi.fn()];
  const game = await mountMenu({ botLevel: 1, onBotLevelChange, onWinsChange });
  game.pick('Bot', 4);
  game.pick('First to', 5);
  game.update({ botLevel: 4, wins: 5 });
  game.update({ botLevel: 3, wins: 1 });
  expect([onBotLevelChange.mock.calls, onWinsChange.mock.calls]).toEqual([[[4]], [[5]]]);
  expect(game.level()).toBe('Skilled');
});

it('the chosen level is there at the next visit, and the host hears of it', async () => {
  const first = await mountMenu();
  first.pick('Bot', 4);
  first.unmount();
  const onBotLevelChange = vi.fn();
  expect((await mountMenu({ onBotLevelChange })).level()).toBe('Expert');
  expect(onBotLevelChange.mock.calls).toEqual([[4]]);
});

it('a game that starts at once has the remembered level, unless there is no menu', async () => {
  const levelWith = async (props) =>
    (await mountVersus({ storage: storing(4), ...props })).root.querySelector('[data-bot-level]')
      .textContent;
  expect([await levelWith({}), await levelWith({ menu: false })]).toEqual(['Expert', 'Casual']);
});

it.each([
  ['the host gives a level', { botLevel: 1, storage: storing(4) }, 'Beginner'],
  ['there are no settings', { settings: false, storage: storing(4) }, 'Casual'],
  ['there is no such level', { storage: storing(6) }, 'Casual'],
  ['it is no number', { storage: storing('4') }, 'Casual'],
])('a remembered level does not apply if %s', async (_, props, level) => {
  expect((await mountMenu(props)).level()).toBe(level);
});
