import { classicRules, createGame, deriveRules } from '@minofall/engine';
import {
  Tetris,
  TetrisBoard,
  TetrisNameField,
  TetrisPauseScreen,
  TetrisResultScreen,
  TetrisRoot,
  TetrisStartScreen,
  useTetris,
  useTetrisControls,
  useTetrisKeys,
  useTetrisLabels,
  useTetrisMenu,
  useTetrisResult,
} from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, mount, ONE_ROW, settle, tap, wait } from '../../testing/mount';

/** Mounts a game with a child that calls `useHook`, and notes all that the hook returns. */
async function mountHook(useHook, props = {}) {
  const values = [];
  function Probe() {
    values.push(useHook());
    return null;
  }
  const game = await mount({ ...props, children: <Probe /> });
  return { ...game, values, value: () => values.at(-1) };
}

async function finish(props) {
  const game = await mount({ ...ONE_ROW, autoStart: true, ...props });
  tap('Space');
  act(game.handle.end);
  wait(1000);
  return game;
}

describe("a host's screen", () => {
  it('replaces that screen alone, and keeps the layout', async () => {
    const game = await mount({ screens: { pause: <p>Tea break</p> } });
    game.click('Start');
    expect(game.queryByText('Tea break')).toBeNull();
    tap('KeyP');
    expect(game.root.querySelector('[data-screen=pause]').textContent).toBe('Tea break');
    game.getByRole('list', { name: 'Keys' });
    tap('KeyP');
    expect([game.status(), document.activeElement]).toEqual(['playing', game.root]);
  });

  it('is rendered on a server', () => {
    const html = renderToString(<Tetris screens={{ start: <h2>Welcome</h2> }} />);
    expect(html).toContain('<h2>Welcome</h2>');
    expect(html).not.toContain('Press Enter');
  });

  it.each([
    [
      'its first control',
      <a key={0} href="#shop" id="target">
        Shop
      </a>,
    ],
    ['a text field', [<input key={0} type="checkbox" />, <input key={1} id="target" />]],
    ['a marked control', [<input key={0} />, <input key={1} id="target" data-autofocus />]],
    ['one that works', [<input key={0} disabled />, <select key={1} id="target" />]],
  ])('gives focus to %s', async (_, result) => {
    await finish({ screens: { result } });
    expect(document.activeElement.id).toBe('target');
  });

  it('gets the focus of autoFocus, and takes none from the page', async () => {
    const screens = { start: <p>Welcome</p>, result: <input /> };
    await mount({ screens });
    const welcome = document.activeElement;
    expect(welcome.dataset.screen).toBe('start');
    const other = await mount({ screens, autoFocus: false, autoStart: true });
    act(other.handle.end);
    expect(document.activeElement).toBe(welcome);
  });

  describe.each([
    ['text', <p key={0}>Thanks</p>],
    ['null', null],
    ['false', false],
  ])('of %s', (_, own) => {
    it.each(['Space', 'Enter', 'NumpadEnter'])('is never started over by %s', async (key) => {
      const game = await mount({ screens: { start: own, result: own } });
      for (const status of ['ready', 'over']) {
        tap(key);
        act(game.handle.focus);
        tap(key, key);
        expect(game.status()).toBe(status);
        act(game.handle.start);
        act(game.handle.end);
        wait(1000);
      }
    });
  });

  it('keeps the keys of its form, whatever they mean in the game', async () => {
    const result = (
      <form>
        <input />
        <div role="slider" tabIndex={0} aria-valuenow={1} />
      </form>
    );
    const game = await finish({ screens: { result }, undo: true });
    for (const role of ['textbox', 'slider']) {
      act(() => game.getByRole(role).focus());
      const keys = ['KeyB', 'KeyM', 'KeyU', 'Backspace', 'Space', 'Enter', 'ArrowLeft'];
      expect(keys.filter((code) => !keyDown(code))).toEqual([]);
    }
    expect(game.state()).toMatchObject({ status: 'over', mode: 'manual' });
  });

  it('keeps its state and focus while the host renders it anew, in the same render', () => {
    function Host() {
      const [text, setText] = useState('');
      const start = <input value={text} onChange={({ target }) => setText(target.value)} />;
      return <Tetris autoFocus screens={{ start }} />;
    }
    render(<Host />);
    const field = document.activeElement;
    fireEvent.change(field, { target: { value: 'Ada' } });
    expect([document.activeElement, field.value]).toEqual([screen.getByRole('textbox'), 'Ada']);
  });

  it('keeps focus when it removes the focused control, unless the player has left', async () => {
    const screenWith = (key) => ({ screens: { start: <input key={key} name={key} /> } });
    const game = await mount(screenWith('first'));
    game.update(screenWith('second'));
    await settle();
    expect(document.activeElement.name).toBe('second');
    await act(async () => document.activeElement.blur());
    game.update(screenWith('third'));
    await settle();
    expect(document.activeElement).toBe(document.body);
  });

  it('gives the game the keyboard when its button is tapped', async () => {
    function Start() {
      return (
        <button type="button" onClick={useTetrisControls().start}>
          Go
        </button>
      );
    }
    const game = await mount({ autoFocus: false, screens: { start: <Start /> } });
    game.click('Go');
    expect([game.status(), document.activeElement]).toEqual(['playing', game.root]);
  });
});

it("leaves Space to a result that the host shows among a root's children", () => {
  const Result = () => useTetris(({ status }) => status === 'over') && <p>Thanks</p>;
  const game = createGame();
  render(
    <TetrisRoot game={game} autoFocus>
      <TetrisBoard />
      <Result />
    </TetrisRoot>,
  );
  act(game.end);
  wait(1000);
  expect(keyDown('Space')).toBe(true);
  screen.getByText('Thanks');
  tap('Enter');
  expect(screen.queryByText('Thanks')).toBeNull();
});

it('takes focus back from a name field that is outside the overlay', async () => {
  const game = await finish({ screens: { result: null }, children: <TetrisNameField /> });
  act(() => game.getByRole('textbox').focus());
  tap('Enter');
  expect([game.queryByRole('textbox'), document.activeElement]).toEqual([null, game.root]);
});

it('shows the built-in screens, given as its own, just as it does by default', async () => {
  const screens = {
    start: <TetrisStartScreen />,
    pause: <TetrisPauseScreen />,
    result: <TetrisResultScreen />,
  };
  async function play(props) {
    const game = await mount({ ...ONE_ROW, ...props });
    const cards = [];
    const note = () => cards.push(game.root.querySelector('.minofall-card').textContent);
    for (const name of ['High scores', 'Back', 'Start']) {
      note();
      game.click(name);
    }
    tap('Space', 'KeyP');
    for (const name of ['End game', 'Save', 'Menu']) {
      note();
      cards.push(document.activeElement.outerHTML.replace(/ aria-describedby=".*?"/, ''));
      game.click(name);
    }
    game.unmount();
    localStorage.clear();
    return cards;
  }
  expect(await play({ screens })).toEqual(await play({}));
});

describe('the hooks', () => {
  it('give the labels in force', async () => {
    const game = await mountHook(useTetrisLabels, {
      language: polish,
      labels: { title: 'Przerwa' },
    });
    expect(game.value()).toMatchObject({ title: 'Przerwa', start: 'Graj' });
    game.update({ language: undefined });
    expect(game.value()).toMatchObject({ title: 'Przerwa', start: 'Start' });
  });

  it('give the keys in force', async () => {
    const keymap = { left: ['KeyA', 'Numpad4', 'Digit4'], pause: [] };
    const game = await mountHook(useTetrisKeys, { keymap, bot: false });
    expect(game.value()[0]).toEqual({
      command: 'left',
      label: 'Left',
      codes: keymap.left,
      names: ['A', '4'],
    });
    const commands = game.value().map(({ command }) => command);
    expect(commands.slice(-7)).toEqual([
      'hardDrop',
      'restart',
      'toggleSound',
      'describe',
      'readRow',
      'readColumn',
      'help',
    ]);
  });

  it('give the choices for the next game, also during this one', async () => {
    const game = await mountHook(useTetrisMenu, { autoStart: true });
    const choice = (name) => game.value().choices.find((each) => each.name === name);
    act(() => {
      choice('pieces').choose('hard');
      choice('risingSpeed').choose('true');
    });
    expect(choice('pieces')).toMatchObject({ label: 'Pieces', value: 'hard' });
    expect(game.state().rules.options.pieces).toBe('easy');
    act(game.handle.restart);
    expect(game.state().rules.options).toMatchObject({ pieces: 'hard', risingSpeed: true });
    expect(() => choice('pieces').choose('huge')).toThrow('"easy" or "hard", but got "huge"');
  });

  it.each([
    [{ rules: deriveRules(classicRules(), { id: 'n', width: 4 }) }, 'speed risingSpeed mode'],
    [{ rules: 'modern', bot: false }, 'level'],
    [{ menu: false }, ''],
  ])('give only the choices that are open: %#', async (props, names) => {
    const { choices } = (await mountHook(useTetrisMenu, props)).value();
    expect(choices.map(({ name }) => name).join(' ')).toBe(names);
  });

  it('give one result for each ending', async () => {
    const onGameOver = vi.fn();
    const props = { ...ONE_ROW, autoStart: true, undo: true, onGameOver };
    const game = await mountHook(useTetrisResult, props);
    expect(game.value()).toBeNull();
    tap('Space');
    act(game.handle.end);
    const result = game.value();
    const [[reported]] = onGameOver.mock.calls;
    expect(result).toEqual({ ...reported, getReplay: expect.any(Function) });
    tap('KeyM', 'KeyB');
    game.update({ theme: 'dark' });
    expect(game.value()).toBe(result);
    act(game.handle.undo);
    expect(game.value()).toBeNull();
    await settle();
    expect(await result.getReplay()).toBe(await reported.getReplay());
  });
});
