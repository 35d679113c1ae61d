import { modernRules } from '@minofall/engine';
import { createMatch, openMatch } from '@minofall/engine/match';
import { verifyReplay } from '@minofall/engine/replay';
import { TetrisVersus } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { act, fireEvent } from '@testing-library/react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { mount, settle, tap, wait } from '../../testing/mount';
import { mountVersus, topOut, WELL } from '../../testing/versus';

describe('against the bot', () => {
  it.each(['classic', 'console', 'quatris', 'modern'])(
    'the top level wins in %s',
    async (rules) => {
      const onRoundOver = vi.fn();
      const game = await mountVersus({ rules, seed: 1, botLevel: 5, onRoundOver });
      while (game.status() === 'playing') {
        wait(2000);
        act(() => game.handle.dispatch('hardDrop'));
      }
      await settle();
      const [{ winner, players, getReplay }] = onRoundOver.mock.lastCall;
      expect(winner).toBe(1);
      expect(players[0].stats.risen).toBeGreaterThan(0);
      expect(openMatch(await getReplay())).toMatchObject({
        winner: 1,
        games: [{ assists: [] }, { assists: ['bot'], score: players[1].score }],
      });
    },
  );

  it("the bot's top out ends the round", async () => {
    const game = await mountVersus({ ...WELL, gravity: false, botLevel: 1, wins: 1 });
    while (game.status() === 'playing') wait(5000);
    await settle();
    expect(game.getByText('You win!')).toBeDefined();
    expect(game.spoken()).toMatch(/You win!$/);
  });

  it('a pause stops it, and no key or button gives the player its board', async () => {
    const game = await mountVersus({ botLevel: 5, seed: 1 });
    wait(1000);
    tap('KeyP');
    const before = game.drawing(1);
    wait(5000);
    tap('KeyP', 'KeyB', 'KeyH', 'ArrowLeft', 'Space');
    expect(game.drawing(1)).toBe(before);
    expect(game.state().mode).toBe('manual');
    const buttons = game.getAllByRole('button').map((button) => button.dataset.command);
    expect(buttons).not.toContain('toggleMode');
  });

  it('the player chooses its level and the wins, until a prop changes them', async () => {
    const game = await mountVersus({ autoStart: false, botLevel: 1 });
    const slider = (name) => game.getByRole('slider', { name });
    fireEvent.change(slider('Bot'), { target: { value: 4 } });
    fireEvent.change(slider('First to'), { target: { value: 4 } });
    game.update({ wins: 3 });
    expect(['Bot', 'First to'].map((name) => slider(name).ariaValueText)).toEqual([
      'Ruthless',
      '3',
    ]);
    game.click('Start');
    wait(10_000);
    expect(Number(game.stat(1, 'lines'))).toBeGreaterThan(5);
    expect(game.getAllByRole('img', { name: '0 of 3 wins' })).toHaveLength(2);
  });
});

describe('rounds', () => {
  it('go on to the chosen number of wins, and then offer a rematch', async () => {
    const onRoundOver = vi.fn();
    const game = await mountVersus({ wins: 2, onRoundOver });
    await topOut(game);
    expect(game.getByText('Round 1')).toBeDefined();
    expect(game.getAllByRole('rowheader').map((cell) => cell.textContent)).toContain('Attack');
    game.click('Next round');
    await topOut(game);
    expect(game.getByText('0 – 2')).toBeDefined();
    wait(200);
    expect(game.spoken()).toContain('You lose. You: 0 of 2 wins. Bot: 2 of 2 wins');
    game.click('Rematch');
    await topOut(game);
    expect(onRoundOver.mock.calls.map(([{ wins, isFinal }]) => [wins, isFinal])).toEqual([
      [[0, 1], false],
      [[0, 2], true],
      [[0, 1], false],
    ]);
  });

  it('with a goal, go to the first to reach it', async () => {
    const game = await mountVersus({ ...WELL, goal: { lines: 4 }, botLevel: 1 });
    tap('ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
    expect(game.getByText('You win!')).toBeDefined();
    expect(game.getByText('The first to the goal wins')).toBeDefined();
  });
});

describe('the props of <Tetris>', () => {
  it("callbacks tell of the player's game once, and its replay is no solo score", async () => {
    const calls = { onStart: vi.fn(), onLineClear: vi.fn(), onGameOver: vi.fn() };
    const game = await mountVersus({ ...WELL, botLevel: 5, onLineClear: () => expect.fail() });
    game.update(calls);
    act(() => game.handle.restart());
    tap('ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
    wait(1000);
    await topOut(game);
    expect(Object.values(calls).map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1]);
    const replay = await calls.onGameOver.mock.lastCall[0].getReplay();
    const solo = { ...WELL, rules: modernRules() };
    expect(verifyReplay(replay, { expect: solo }).error.code).toBe('unexpected');
    expect(localStorage).toHaveLength(0);
  });

  it('looks reach both boards, and can change in play', async () => {
    const game = await mountVersus({ seed: 1, opponent: 'human' });
    game.update({ renderCell: () => <circle />, layer: 'game', nonce: 'abc' });
    expect([0, 1].map((side) => game.drawing(side).includes('<circle'))).toEqual([true, true]);
    const sheets = [...game.root.querySelectorAll('style')];
    expect(new Set(sheets.map((sheet) => sheet.textContent.slice(0, 12)))).toEqual(
      new Set(['@layer game{']),
    );
    game.update({ unstyled: true });
    expect(game.root.querySelector('style')).toBeNull();
    expect(game.status()).toBe('playing');
  });

  it.each([
    [{ language: polish }, 'Pojedynek'],
    [{ language: polish, labels: { versus: { draw: 'Pat' } } }, 'Pojedynek'],
    [{ labels: { versus: { title: 'Duel' } } }, 'Duel'],
    [{ screens: { start: <p>Ours</p> } }, 'Ours'],
  ])('the start screen follows its wording and screens: %#', async (props, text) => {
    expect((await mountVersus({ autoStart: false, ...props })).getByText(text)).toBeDefined();
  });

  it('paused holds both boards, and a hidden Activity keeps the round', async () => {
    const game = await mountVersus({ botLevel: 5, paused: true });
    const before = game.drawing(1);
    wait(2000);
    game.update({ paused: true, isHidden: true });
    game.update({ paused: true });
    expect(game.drawing(1)).toBe(before);
    game.update({ paused: false });
    wait(2000);
    expect(game.drawing(1)).not.toBe(before);
  });

  it.each(['bot', 'human', { replay: 'MFR' }])(
    'renders on a server against %j',
    async (opponent) => {
      const element = <TetrisVersus opponent={opponent} rules="modern" />;
      const box = document.body.appendChild(document.createElement('div'));
      box.innerHTML = renderToString(element);
      expect(box.querySelectorAll('.minofall-board')).toHaveLength(2);
      expect(box.querySelector('style[data-href]')).not.toBeNull();
      const onRecoverableError = vi.fn();
      const error = vi.spyOn(console, 'error');
      const root = await act(() => hydrateRoot(box, element, { onRecoverableError }));
      await settle();
      expect([...onRecoverableError.mock.calls, ...error.mock.calls]).toEqual([]);
      act(() => root.unmount());
      box.remove();
    },
  );
});

it.each([
  [{ opponent: 'robot' }, /opponent must be "bot", "human" or \{ replay \}, but got "robot"/],
  [{ opponent: {} }, /opponent.replay must be a string/],
  [{ botLevel: 6 }, /botLevel must be 1 or 2 or 3 or 4 or 5, but got 6/],
  [{ wins: 0 }, /wins must be 1 or/],
  [{ playerKeymaps: [{}] }, /playerKeymaps must be a list of two keymaps/],
  [
    { playerKeymaps: [{ pause: ['KeyO'] }, {}] },
    /each name in playerKeymaps\[0\] must be an action/,
  ],
  [{ playerKeymaps: [{ left: ['KeyO'] }, { hold: ['KeyO'] }] }, /given to one player.*"KeyO"/],
  [{ labels: { versus: { draw: 1 } } }, /labels.versus.draw must be a string/],
  [{ theme: 'pink' }, /theme must be/],
])('a bad prop is named in the error: %j', (props, message) => {
  expect(() => renderToString(<TetrisVersus {...props} />)).toThrow(message);
});

it("a side of the host's own match plays in <Tetris>, and is not ranked", async () => {
  const match = createMatch({ board: ['###....###'], queue: ['I'] });
  const game = await mount({ game: match.games[0] });
  wait(200);
  await topOut(game);
  expect(match.games[1].getTime()).toBeGreaterThan(0);
  expect(game.state().score).toBeGreaterThan(0);
  expect(localStorage.getItem('minofall.scores')).toBeNull();
});
