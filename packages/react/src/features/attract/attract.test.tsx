import { classicRules, consoleRules, modernRules, quatrisRules } from '@minofall/engine';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { Tetris, TetrisBoard, TetrisRoot, TetrisToolbar } from '@minofall/react';
import { act } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, memoryStorage, mount, settle, tap, wait } from '../../testing/mount';

const ATTRACT = { attract: true, autoFocus: false, seed: 7 };

/** Returns what changes the preference later. */
function preferReducedMotion(matches = true) {
  const query = Object.assign(new EventTarget(), { matches });
  vi.stubGlobal('matchMedia', (text) => (text.includes('motion') ? query : { matches: false }));
  return (next) =>
    act(() => void Object.assign(query, { matches: next }).dispatchEvent(new Event('change')));
}

function Controlled(props) {
  const [paused, setPaused] = useState(false);
  return <Tetris {...props} paused={paused} onPausedChange={setPaused} title={`${paused}`} />;
}

describe.each([
  ['by itself', Tetris],
  ['under a host that controls the pause', Controlled],
])('%s', (_, Component) => {
  it('stays stopped between games, with no timer', async () => {
    const game = await mount(ATTRACT, Component);
    act(game.handle.end);
    wait(1000);
    game.click('Pause');
    expect(vi.getTimerCount()).toBe(0);
    wait(10_000);
    expect(game.status()).toBe('over');
    game.click('Resume');
    wait(2000);
    expect(game.status()).toBe('playing');
  });

  it('stands still with reduced motion, also after a restart, until it is started', async () => {
    preferReducedMotion();
    const game = await mount(ATTRACT, Component);
    wait(1000);
    expect([game.status(), game.handle.getTime(), vi.getTimerCount()]).toEqual(['paused', 0, 0]);
    act(game.handle.restart);
    expect(game.status()).toBe('paused');
    game.click('Resume');
    act(game.handle.end);
    wait(2000);
    expect(game.status()).toBe('playing');
  });

  it('holds back the next game when the preference comes between games', async () => {
    const setReduced = preferReducedMotion(false);
    const game = await mount(ATTRACT, Component);
    act(game.handle.end);
    setReduced(true);
    wait(10_000);
    expect(game.status()).toBe('over');
  });

  it("keeps the visitor's stop through changes of the preference", async () => {
    const setReduced = preferReducedMotion(false);
    const game = await mount(ATTRACT, Component);
    game.click('Pause');
    setReduced(true);
    setReduced(false);
    expect(game.status()).toBe('paused');
  });
});

it('holds back the next game while the host has it paused', async () => {
  const game = await mount(ATTRACT);
  act(game.handle.end);
  game.update({ paused: true });
  wait(10_000);
  expect(game.status()).toBe('over');
  game.update({ paused: false });
  wait(2000);
  expect(game.status()).toBe('playing');
});

it("shows the host's own pause screen and parts", async () => {
  const game = await mount({ ...ATTRACT, paused: true, screens: { pause: <p>Back soon</p> } });
  expect(game.queryByText('Back soon')).not.toBeNull();
  const own = await mount(
    { ...ATTRACT, children: [<TetrisBoard key="board" />, <TetrisToolbar key="tools" />] },
    TetrisRoot,
  );
  own.click('Auto play');
  expect(own.root.dataset.mode).toBe('manual');
});

describe('with reduced motion', () => {
  const RULES = {
    classicRules,
    consoleRules,
    modernRules,
    quatrisRules,
  };

  it.each(Object.keys(RULES))('opens on a stack under %s, and the bot plays on', async (name) => {
    preferReducedMotion();
    const onEvent = vi.fn();
    const game = await mount({ ...ATTRACT, rules: RULES[name](), onEvent });
    expect(game.state().board.flat().filter(Boolean).length).toBeGreaterThan(20);
    expect(onEvent.mock.calls).toEqual([[{ type: 'pause' }]]);
    game.click('Resume');
    await settle();
    wait(3000);
    expect(onEvent.mock.calls.map(([{ type }]) => type)).toContain('lock');
  });

  it("leaves the host's board as it is, and ends no short game", async () => {
    preferReducedMotion();
    const own = await mount({ ...ATTRACT, board: ['###....###'] });
    expect(own.state().board.flat().filter(Boolean)).toHaveLength(6);
    const short = await mount({ ...ATTRACT, limit: { pieces: 3 } });
    expect(short.status()).toBe('paused');
  });

  it('is in play when the host hands it to a person, and still when it comes back', async () => {
    preferReducedMotion();
    const game = await mount(ATTRACT);
    game.update({ mode: 'manual' });
    expect([game.status(), game.root.role]).toEqual(['playing', 'application']);
    game.update({ mode: 'auto' });
    expect([game.status(), game.root.role]).toEqual(['paused', 'group']);
  });

  it('gives a saved game back to its player, paused', async () => {
    const saving = { persistKey: 'game', storage: memoryStorage(), seed: 7 };
    const first = await mount({ ...saving, autoStart: true });
    tap('Space', 'KeyP');
    const picture = first.picture();
    first.unmount();
    preferReducedMotion();
    const game = await mount({ ...ATTRACT, ...saving });
    expect([game.status(), game.state().mode, game.picture()]).toEqual([
      'paused',
      'manual',
      picture,
    ]);
  });
});

it.each(['Space', 'Enter'])('leaves %s to the page between two games', async (code) => {
  const game = await mount({ attract: true });
  act(game.handle.end);
  expect([keyDown(code), game.status()]).toEqual([true, 'over']);
});

it.each([
  ['Retro', retroRules()],
  ['Spiteful', spitefulRules()],
  ['Zen', zenRules()],
])('stands still on a stack and a piece of %s', async (_, rules) => {
  preferReducedMotion();
  const game = await mount({ ...ATTRACT, rules });
  expect(game.picture().match(/#/g).length).toBeGreaterThanOrEqual(16);
  expect(game.state()).toMatchObject({ status: 'paused', phase: 'falling' });
});
