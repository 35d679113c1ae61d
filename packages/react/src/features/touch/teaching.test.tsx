import { TetrisVersus } from '@minofall/react';
import { act, cleanup, within } from '@testing-library/react';
import { Profiler } from 'react';
import { beforeEach, expect, it, vi } from 'vitest';
import { Core, featuresNamed } from '../../testing/core';
import { mount, tap } from '../../testing/mount';
import { storedSettings, storeSettings } from '../../testing/settings';

const MODERN = { rules: 'modern', seed: 1, autoStart: true, countdown: false };

const tipsOf = ({ root }) =>
  [...root.querySelectorAll('[data-gesture]')].map(({ textContent }) => textContent);
const hasCaptions = ({ root }) => !!root.querySelector('[data-captions]');

function setPointer(kind) {
  vi.stubGlobal('matchMedia', (query) => ({
    matches: query.includes(kind),
    addEventListener() {},
    removeEventListener() {},
  }));
}

/** A new game before each piece, so that the stack never tops out. */
function dropPieces({ handle }, count) {
  for (let piece = 0; piece < count; piece++) {
    act(handle.restart);
    act(() => void handle.dispatch('hardDrop'));
  }
}

beforeEach(() => setPointer('coarse'));

it('moves on from a gesture that is not tried, and at last takes the captions away', async () => {
  const game = await mount(MODERN);
  const shown = [];
  for (let tip = 0; tip < 5; tip++) {
    shown.push(...tipsOf(game));
    dropPieces(game, 4);
  }
  expect(shown).toEqual([
    'Drag to move',
    'Tap to turn',
    'Drag down to lower',
    'Flick down to drop',
    'Flick up to hold',
  ]);
  dropPieces(game, 19);
  expect([tipsOf(game), hasCaptions(game)]).toEqual([[], true]);
  dropPieces(game, 1);
  expect([hasCaptions(game), storedSettings().touchTips]).toEqual([false, []]);
});

it('teaches after the start screen too, and goes on where the last visit left off', async () => {
  const first = await mount({ ...MODERN, autoStart: false });
  expect([tipsOf(first), storedSettings()]).toEqual([[], null]);
  first.click('Start');
  expect(tipsOf(first)).toEqual(['Drag to move']);
  act(first.handle.end);
  cleanup();
  expect(tipsOf(await mount(MODERN))).toEqual(['Tap to turn']);
});

it('keeps the tip for hold until there is a game with a hold', async () => {
  storeSettings({ hasSeenHelp: true, touchTips: ['hold', 'of a later release'] });
  expect(tipsOf(await mount({ ...MODERN, rules: 'classic' }))).toEqual([]);
  expect(tipsOf(await mount(MODERN))).toEqual(['Flick up to hold']);
});

it("shows a match's tip on the player's own board", async () => {
  const game = await mount(MODERN, TetrisVersus);
  expect(tipsOf(game)).toEqual(['Drag to move']);
  within(game.getByRole('group', { name: 'You' })).getByText('Drag to move');
});

it('takes the tip off a board that is out, while the bots play on', async () => {
  const game = await mount(
    { ...MODERN, bots: 2, board: Array(18).fill('.#########') },
    TetrisVersus,
  );
  for (let piece = 0; piece < 3; piece++) act(() => void game.handle.dispatch('hardDrop'));
  game.getByRole('button', { name: 'End the round' });
  expect(tipsOf(game)).toEqual([]);
});

it.each([
  ['someone who has seen the help', {}, () => storeSettings({ hasSeenHelp: true })],
  ['a list that cannot be used', {}, () => storeSettings({ hasSeenHelp: true, touchTips: 3 })],
  ['a mouse', {}, () => setPointer('fine')],
  ['attract mode', { attract: true }, () => {}],
  ['a watcher', { mode: 'auto' }, () => storeSettings({ touchTips: ['move', 'buttons'] })],
])('shows and stores nothing for %s', async (_, props, prepare) => {
  prepare();
  const before = storedSettings();
  const game = await mount({ ...MODERN, ...props });
  expect([tipsOf(game), hasCaptions(game), storedSettings()]).toEqual([[], false, before]);
});

it('teaches but stores nothing under settings={false}', async () => {
  const game = await mount({ ...MODERN, settings: false });
  dropPieces(game, 4);
  expect([tipsOf(game), storedSettings()]).toEqual([['Tap to turn'], null]);
});

it('renders no component for a move, even under a tip', async () => {
  const onRender = vi.fn();
  const features = featuresNamed(['keyboard', 'touch', 'settings']);
  const Profiled = (props) => (
    <Profiler id="game" onRender={onRender}>
      <Core {...props} />
    </Profiler>
  );
  const game = await mount({ ...MODERN, features }, Profiled);
  const { x } = game.state().piece;
  onRender.mockClear();
  tap('ArrowLeft');
  expect([tipsOf(game), game.state().piece.x]).toEqual([['Drag to move'], x - 1]);
  expect(onRender).not.toHaveBeenCalled();
});

it('shows the held piece on the hold button', async () => {
  const game = await mount({ ...MODERN, queue: ['T', 'O'] });
  const held = () => game.getByRole('button', { name: 'Hold' }).querySelector('[role=img]');
  expect(held()).toBeNull();
  tap('KeyC');
  expect(held().getAttribute('aria-label')).toBe('T');
});
