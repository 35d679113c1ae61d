import { openMatch } from '@minofall/engine/match';
import { act, fireEvent, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { press, settle, wait } from '../../testing/mount';
import { mountVersus, topOut } from '../../testing/versus';

const WAITING = 'Waiting for the other board';
const KEYS = [
  { down: 'KeyS', drop: 'Space' },
  { down: 'ArrowDown', drop: 'Enter' },
];

async function mountLimited(props) {
  const calls = { onRoundOver: vi.fn(), onGameOver: vi.fn() };
  const limit = { pieces: 2 };
  const game = await mountVersus({ rules: 'modern', seed: 1, wins: 1, limit, ...calls, ...props });
  wait(150);
  return {
    ...game,
    ...calls,
    waitingSides: () => [0, 1].filter((side) => within(game.sideOf(side)).queryByText(WAITING)),
    async result() {
      await settle();
      expect([calls.onRoundOver, calls.onGameOver].map(({ mock }) => mock.calls.length)).toEqual([
        1, 1,
      ]);
      const [result] = calls.onRoundOver.mock.lastCall;
      expect(openMatch(await result.getReplay()).winner).toBe(result.winner);
      return result;
    },
  };
}

async function spokenBy(game) {
  await settle();
  wait(300);
  return game.spoken();
}

describe.each([0, 1])('of two people, side %i', (side) => {
  const other = 1 - side;

  async function mountWaiting(props) {
    const game = await mountLimited({ opponent: 'human', ...props });
    press(KEYS[side].drop, KEYS[side].drop);
    return game;
  }

  it('is shown and told that it waits, and then wins on points', async () => {
    const game = await mountWaiting();
    expect([game.status(), game.waitingSides()]).toEqual(['playing', [side]]);
    expect(await spokenBy(game)).toMatch(
      new RegExp(`Player ${side + 1}: Out of pieces. \\d+ points, 0 rows. ${WAITING}`),
    );
    expect(game.onGameOver).not.toHaveBeenCalled();
    press(KEYS[other].down, KEYS[other].drop, KEYS[other].drop);
    expect(await game.result()).toMatchObject({ winner: side, reason: 'score' });
    expect(game.onGameOver.mock.lastCall[0].reason).toBe('outOfPieces');
    expect(game.getByText('The higher score wins')).toBeDefined();
    expect(await spokenBy(game)).toContain(`The higher score wins. Player ${side + 1} wins!`);
    expect(game.waitingSides()).toEqual([]);
  });

  it.each([
    ['the pause key', () => press('KeyP')],
    ['a loss of focus', () => fireEvent.blur(window)],
  ])('waits through a pause by %s', async (_, pause) => {
    const game = await mountWaiting();
    pause();
    expect(await spokenBy(game)).toContain('Paused');
    const before = game.handle.getTime();
    wait(120_000);
    expect([game.status(), game.handle.getTime()]).toEqual(['paused', before]);
    game.click('Resume');
    expect(game.root.contains(document.activeElement)).toBe(true);
    wait(60_000);
    expect(await game.result()).toMatchObject({ winner: side, reason: 'score' });
  });

  it('draws if the game is ended while it waits', async () => {
    const game = await mountWaiting();
    press('KeyP');
    game.click('End game');
    expect(await game.result()).toMatchObject({ winner: null, reason: 'ended' });
  });
});

it('equal scores draw', async () => {
  const game = await mountLimited({ opponent: 'human', gravity: false });
  press('Space', 'Space', 'Enter', 'Enter');
  expect(await game.result()).toMatchObject({ winner: null, reason: 'score' });
  expect(game.getByText('The scores are equal')).toBeDefined();
});

describe('against the bot', () => {
  it.each([{ pieces: 4 }, { time: 4000 }])(
    'an idle player loses with the limit %j',
    async (limit) => {
      const game = await mountLimited({ limit, botLevel: 5 });
      wait(3000);
      expect(game.waitingSides()).toEqual(limit.pieces ? [1] : []);
      while (game.status() === 'playing') wait(5000);
      expect(await game.result()).toMatchObject({
        winner: 1,
        reason: 'score',
        players: [{ score: 0 }, {}],
      });
    },
  );

  it('a player who tops out loses to a bot that waits', async () => {
    const game = await mountLimited({ limit: { pieces: 20 }, botLevel: 5 });
    while (!game.waitingSides().length) wait(1000);
    await topOut(game);
    expect(await game.result()).toMatchObject({ winner: 1, reason: 'topOut' });
  });

  it('a player who ends the game resigns to a bot that waits', async () => {
    const game = await mountLimited({ botLevel: 5 });
    wait(2000);
    act(() => game.handle.end());
    expect(await game.result()).toMatchObject({ winner: 1, reason: 'ended' });
  });

  it('a player who waits gets one result, by waiting or by ending the game', async () => {
    const results = [];
    for (const finish of [() => wait(10_000), (game) => [press('KeyP'), game.click('End game')]]) {
      const game = await mountLimited({ botLevel: 1 });
      press('Space', 'Space');
      game.update({ isHidden: true });
      game.update({});
      act(() => [game.handle.focus(), game.handle.resume()]);
      expect([game.status(), game.waitingSides()]).toEqual(['playing', [0]]);
      finish(game);
      const { winner, reason, players } = await game.result();
      results.push([winner, reason, players.map(({ score }) => score)]);
      game.unmount();
    }
    expect(results[0][1]).toBe('score');
    expect(results[1]).toEqual(results[0]);
  });
});
