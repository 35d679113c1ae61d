import { act } from '@testing-library/react';
import { expect, it } from 'vitest';
import { plugIn } from '../../testing/gamepad';
import { keyDown, keyUp, tap, wait } from '../../testing/mount';
import { mountVersus, topOut } from '../../testing/versus';

/** The result screen of the first round, which the bot has won. */
async function afterOneRound(props) {
  const game = await mountVersus({ wins: 3, botLevel: 1, ...props });
  await topOut(game);
  const wins = () =>
    [...game.root.querySelectorAll('[data-wins]')].map(({ dataset }) => +dataset.wins);
  return { ...game, wins };
}

it.each([
  ['the button', (game) => [tap('KeyP'), game.click('Restart')]],
  ['the key', () => [keyDown('KeyR'), wait(700), keyUp('KeyR')]],
  ['a gamepad', async () => (await plugIn()).hold('rightStick', 700)],
  ['the ref', (game) => act(() => game.handle.restart())],
])('a restart by %s plays the round again, and keeps the series', async (_, restart) => {
  const game = await afterOneRound();
  game.click('Next round');
  wait(3000);
  await restart(game);
  expect(game.handle.getTime()).toBeLessThan(1000);
  expect([game.status(), game.wins()]).toEqual(['playing', [0, 1]]);
  await topOut(game);
  expect(game.getByText('Round 2')).toBeDefined();
});

it('a restart in the first round takes the newest props', async () => {
  const game = await mountVersus({ wins: 2 });
  game.update({ wins: 4 });
  act(() => game.handle.restart());
  expect(game.getAllByRole('img', { name: '0 of 4 wins' })).toHaveLength(2);
});

it('Menu asks before it drops a series, and a second press in its place cancels', async () => {
  const game = await afterOneRound();
  const menu = game.getByRole('button', { name: 'Menu' });
  act(() => menu.click());
  expect(game.getByRole('alert').textContent).toBe('Leave, and lose this series?');
  act(() => menu.click());
  expect([game.status(), game.wins(), game.queryByRole('alert')]).toEqual(['over', [0, 1], null]);
  game.click('Menu');
  game.click('Leave');
  expect([game.status(), game.wins()]).toEqual(['ready', [0, 0]]);
});

it('Menu does not ask once the series is settled', async () => {
  const game = await afterOneRound({ wins: 1 });
  game.click('Menu');
  expect(game.status()).toBe('ready');
});

it("the host's quit drops the series", async () => {
  const game = await afterOneRound();
  game.click('Next round');
  act(() => game.handle.quit());
  expect(game.wins()).toEqual([0, 0]);
});
