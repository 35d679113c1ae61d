import { classicRules, modernRules } from '@minofall/engine';
import { openMatch, verifyMatch } from '@minofall/engine/match';
import { polish } from '@minofall/react/languages';
import { act, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { press, settle, tap, wait } from '../../testing/mount';
import { mountVersus } from '../../testing/versus';

async function mountBots({ bots = 3, seed = 1, limit, goal, ...props } = {}) {
  const calls = { onRoundOver: vi.fn() };
  const options = { seed, limit, goal };
  const game = await mountVersus({ rules: 'modern', bots, ...options, ...calls, ...props });
  return {
    ...game,
    ...calls,
    async goOut() {
      act(() => {
        while (!game.state().outcome) game.handle.dispatch('hardDrop');
      });
      await settle();
      wait(300);
    },
    /** The result that the host got, once its replay has led to the same one. */
    async result() {
      await settle();
      const [result] = calls.onRoundOver.mock.lastCall;
      const asked = { ...options, rules: modernRules(), players: bots + 1 };
      const verified = verifyMatch(await result.getReplay(), { expect: asked, allowAssists: true });
      expect(verified).toMatchObject({ ok: true, winner: result.winner, places: result.places });
      return result;
    },
  };
}

describe('a player who is out', () => {
  it('sees and hears it, while the bots play on to a winner', async () => {
    const game = await mountBots({ botLevel: 1 });
    await game.goOut();
    expect(game.status()).toBe('playing');
    expect(within(game.sideOf(0)).getByText('4th')).toBeDefined();
    expect(game.spoken()).toContain('You: Out. The bots play on');
    while (game.status() === 'playing') wait(5000);
    const { winner, reason, places, wins } = await game.result();
    expect([reason, places[0], places.toSorted()]).toEqual(['topOut', 4, [1, 2, 3, 4]]);
    expect(wins).toEqual(places.map((place) => Number(place === 1)));
    expect(game.getByText(`Bot ${winner} wins!`)).toBeDefined();
    wait(300);
    expect(game.spoken()).toContain(`Bot ${winner} wins!. Place: 4th. You: 0 of 2 wins`);
  });

  it.each([2, 3])('can end the round, which goes to the best score of %i bots', async (bots) => {
    const game = await mountBots({ bots, botLevel: 2 });
    await game.goOut();
    wait(20_000);
    game.click('End the round');
    const { winner, reason, places, players } = await game.result();
    const scores = players.slice(1).map(({ score }) => score);
    expect([reason, places[0]]).toEqual(['ended', bots + 1]);
    expect(players[winner].score).toBe(Math.max(...scores));
    game.click('Next round');
    expect(game.root.querySelector('[data-place]')).toBeNull();
    expect(within(game.sideOf(winner)).getByRole('img', { name: '1 of 2 wins' })).toBeDefined();
  });

  it('loses a round in which the bots draw', async () => {
    const game = await mountBots({ limit: { time: 50 }, botLevel: 1 });
    await game.goOut();
    expect(await game.result()).toMatchObject({
      winner: null,
      reason: 'score',
      places: [4, 1, 1, 1],
    });
    expect(game.getByText('You lose')).toBeDefined();
  });
});

it('a player who outlasts the bots wins the series', async () => {
  const game = await mountBots({ bots: 2, botLevel: 1, wins: 1, gravity: false });
  while (!game.root.querySelector('[data-place]')) wait(1000);
  expect(game.status()).toBe('playing');
  while (game.status() === 'playing') wait(5000);
  await settle();
  expect(game.onRoundOver.mock.lastCall[0]).toMatchObject({ wins: [1, 0, 0], isFinal: true });
  expect(game.getByText('You win!')).toBeDefined();
  expect(game.getByRole('row', { name: /^Place 1st (2nd 3rd|3rd 2nd)$/ })).toBeDefined();
});

it('ending the game from a pause takes last place, and is no resumption', async () => {
  const game = await mountBots();
  wait(3000);
  tap('KeyP');
  game.click('End game');
  const { reason, places } = await game.result();
  expect([reason, places[0], places.toSorted()]).toEqual(['ended', 4, [1, 2, 3, 4]]);
  wait(300);
  expect(game.spoken()).not.toMatch(/Resumed|Out/);
});

it('the first bot at the goal wins', async () => {
  const game = await mountBots({ goal: { lines: 2 }, botLevel: 3 });
  while (game.status() === 'playing') wait(1000);
  const { winner, reason, players } = await game.result();
  expect([reason, players[winner].outcome]).toEqual(['goal', 'won']);
});

it.each([1, 2, 3, 4, 5])('bots of level %i build different stacks', async (botLevel) => {
  const game = await mountBots({ botLevel, limit: { pieces: 12 }, gravity: false });
  await game.goOut();
  while (game.status() === 'playing') wait(2000);
  await settle();
  const { players } = openMatch(await game.onRoundOver.mock.lastCall[0].getReplay());
  const stacks = players.slice(1).map((player) => {
    player.seek(player.duration);
    return JSON.stringify(player.getState().board.map((row) => row.map(Boolean)));
  });
  expect(new Set(stacks).size).toBe(3);
});

describe('a player who waits at a limit and ends the game', () => {
  async function endWaiting(beforeEnd = () => {}) {
    const game = await mountBots({ botLevel: 1, limit: { pieces: 4 } });
    wait(150);
    press('Space', 'Space', 'Space', 'Space');
    expect(game.getByText(/^Waiting for the other board/)).toBeDefined();
    beforeEnd();
    act(() => game.handle.end());
    return game;
  }

  it('gets the result by score, however long the bot would take', async () => {
    const onRoundOver = vi.fn();
    const game = await mountVersus({
      ...{
        rules: classicRules({ height: 100 }),
        queue: Array(85).fill('I'),
        limit: { pieces: 85 },
      },
      ...{ botLevel: 1, pace: 0.25, gravity: false, onRoundOver },
    });
    act(() => {
      while (!game.state().outcome) game.handle.dispatch('hardDrop');
    });
    act(() => game.handle.end());
    await settle();
    const [{ reason, players }] = onRoundOver.mock.lastCall;
    expect([reason, players[1].stats.pieces]).toEqual(['score', 85]);
    expect(players[1].stats.time).toBeGreaterThan(600_000);
  });

  it('gets the same result on a slow device, where the page runs in between', async () => {
    const fast = await endWaiting();
    const { places, players, reason } = await fast.result();
    fast.unmount();
    const realNow = performance.now.bind(performance);
    let lag = 0;
    const now = vi.spyOn(performance, 'now');
    const slow = await endWaiting(() => now.mockImplementation(() => realNow() + lag++));
    expect(slow.status()).toBe('playing');
    wait(100);
    now.mockRestore();
    const result = await slow.result();
    expect([reason, result.reason, result.places]).toEqual(['score', 'score', places]);
    expect(result.players.map(({ score }) => score)).toEqual(players.map(({ score }) => score));
  });
});

it('names the bots and the places in Polish', async () => {
  const game = await mountBots({ language: polish });
  await game.goOut();
  expect(game.getByRole('group', { name: 'Bot 3' })).toBeDefined();
  game.click('Zakończ rundę');
  expect(game.getByRole('row', { name: /^Miejsce 4\./ })).toBeDefined();
});
