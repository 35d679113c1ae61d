import { fireEvent, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { plugIn } from '../../testing/gamepad';
import {
  keyDown,
  keyUp,
  memoryStorage,
  ONE_ROW,
  pass,
  settle,
  tap,
  wait,
} from '../../testing/mount';
import { clearFour, mountVersus, WELL } from '../../testing/versus';

const mountPeople = (props) => mountVersus({ opponent: 'human', ...WELL, ...props });

/** Which boards `play` changes. */
function changedBy(game, play) {
  const before = [0, 1].map(game.drawing);
  play();
  return [0, 1].filter((side) => game.drawing(side) !== before[side]);
}

const keysOf = (game, name) => game.getByRole('list', { name: `Keys: ${name}` }).textContent;

describe('on one keyboard', () => {
  it('each key moves one board, and both sets are on screen', async () => {
    const game = await mountPeople();
    for (const code of ['KeyA', 'KeyD', 'KeyW', 'KeyQ', 'KeyS', 'KeyE', 'Space']) {
      expect([code, changedBy(game, () => tap(code))]).toEqual([code, [0]]);
    }
    for (const code of ['ArrowLeft', 'ArrowUp', 'Period', 'ArrowDown', 'Slash', 'Enter']) {
      expect([code, changedBy(game, () => tap(code))]).toEqual([code, [1]]);
    }
    expect(changedBy(game, () => tap('KeyX', 'KeyZ', 'KeyC'))).toEqual([]);
    expect(keysOf(game, 'Player 1')).toBe('ALeftDRightWTurnQTurn backSDownSpaceDropEHold');
    expect(keysOf(game, 'Player 2')).toBe('←Left→Right↑Turn.Turn back↓DownEnterDrop/Hold');
  });

  it('a key that comes up leaves the same action of the other player held', async () => {
    const game = await mountPeople({ gravity: false });
    keyDown('KeyA');
    keyDown('ArrowLeft');
    keyUp('KeyA');
    expect(changedBy(game, () => wait(400))).toEqual([1]);
  });

  it('one countdown holds both back, and directions held through it act at the start', async () => {
    const game = await mountPeople({ countdown: undefined, gravity: false });
    expect([0, 1].map((side) => within(game.sideOf(side)).getByText('3'))).toHaveLength(2);
    expect(changedBy(game, () => tap('Space', 'Enter', 'ArrowUp'))).toEqual([]);
    keyDown('KeyA');
    keyDown('ArrowLeft');
    wait(1900);
    await settle();
    wait(600);
    expect(game.state().piece.x).toBe(0);
    expect(game.drawing(1)).toBe(game.drawing(0));
  });

  it('one pause stops both, and so does the loss of focus', async () => {
    const onPausedChange = vi.fn();
    const game = await mountPeople({ onPausedChange });
    tap('KeyP');
    expect(changedBy(game, () => [tap('KeyA', 'Period'), wait(5000)])).toEqual([]);
    tap('KeyP');
    expect(changedBy(game, () => wait(1100))).toEqual([0, 1]);
    fireEvent.blur(window);
    expect(changedBy(game, () => wait(5000))).toEqual([]);
    expect(onPausedChange.mock.calls.flat()).toEqual([true, false, true]);
  });

  it("the second player's drop key does not dismiss the result", async () => {
    const game = await mountPeople();
    while (game.status() === 'playing') {
      wait(150);
      tap('Enter');
    }
    expect(keyDown('Enter')).toBe(false);
    expect(game.getByText('Player 1 wins!')).toBeDefined();
  });

  it('neither has won a game that they end from the pause screen', async () => {
    const game = await mountPeople();
    tap('KeyP');
    game.click('End game');
    expect(game.getByText('Draw')).toBeDefined();
  });

  it("takes the host's keys for each, and ignores those for playing alone", async () => {
    const game = await mountPeople({
      defaultSettings: { keys: { left: ['KeyG'] } },
      playerKeymaps: [{ left: ['KeyH'] }, { left: ['KeyA'] }],
    });
    const boards = ['KeyG', 'KeyH', 'KeyA', 'ArrowLeft'].map((code) =>
      changedBy(game, () => tap(code)),
    );
    expect(boards).toEqual([[], [0], [1], []]);
  });
});

describe('rebinding', () => {
  async function openKeysOf(game, name) {
    tap('KeyP');
    game.click('Settings');
    await settle();
    fireEvent.click(game.getByRole('tab', { name }));
  }

  it('changes one set, on screen and in play, and is remembered', async () => {
    const storage = memoryStorage();
    const first = await mountPeople({ storage });
    await openKeysOf(first, 'Player 2');
    expect(first.queryByRole('tab', { name: 'Keys' })).toBeNull();
    first.click('Left: ←');
    tap('KeyJ');
    first.click('Back');
    first.click('Resume');
    expect(changedBy(first, () => tap('KeyJ'))).toEqual([1]);
    first.unmount();

    const game = await mountPeople({ storage });
    expect(keysOf(game, 'Player 2')).toMatch(/^JLeft/);
    expect(changedBy(game, () => tap('ArrowLeft'))).toEqual([]);
    await openKeysOf(game, 'Player 2');
    game.click('Reset');
    expect(keysOf(game, 'Player 2')).toMatch(/^←Left/);
  });

  it("refuses the other player's key, and that of the pause", async () => {
    const game = await mountPeople();
    await openKeysOf(game, 'Player 1');
    game.click('Left: A');
    tap('Enter');
    expect(game.getByText('Enter belongs to Player 2.')).toBeDefined();
    tap('KeyP');
    expect(game.getByText('That key cannot be used.')).toBeDefined();
    expect(keysOf(game, 'Player 1')).toMatch(/^ALeft/);
  });

  it('is not offered where the host hides the keys', async () => {
    const game = await mountPeople({ settings: { keys: false } });
    await openKeysOf(game, 'General');
    expect(game.queryByRole('tab', { name: 'Player 1' })).toBeNull();
  });
});

describe('gamepads', () => {
  it('one plays on the right, and stays there when a second comes', async () => {
    const game = await mountPeople({ gravity: false });
    const first = await plugIn();
    expect(changedBy(game, () => first.hold('left'))).toEqual([1]);
    expect(changedBy(game, () => tap('KeyA'))).toEqual([0]);
    const second = await plugIn(first.pads);
    expect(changedBy(game, () => first.hold('left'))).toEqual([1]);
    expect(changedBy(game, () => second.hold('left'))).toEqual([0]);
  });

  it('two play a board each, and each keeps it when the other dies', async () => {
    const game = await mountPeople({ gravity: false });
    const first = await plugIn();
    const second = await plugIn(first.pads);
    wait(50);
    second.unplug();
    first.hold('start');
    expect(changedBy(game, () => first.hold('up'))).toEqual([0]);
    const spare = await plugIn(first.pads, { index: 3 });
    expect(changedBy(game, () => spare.hold('left'))).toEqual([1]);
    expect(changedBy(game, () => first.hold('left'))).toEqual([0]);
  });

  it('two winning drops in one frame are a draw, however long the first takes', async () => {
    const onRoundOver = vi.fn();
    const now = performance.now.bind(performance);
    let spent = 0;
    const onEvent = ({ type }) => {
      if (type === 'lock') spent += 3;
    };
    const goal = { lines: 1 };
    await mountPeople({ ...ONE_ROW, goal, onRoundOver, onEvent });
    vi.spyOn(performance, 'now').mockImplementation(() => now() + spent);
    const first = await plugIn();
    const second = await plugIn(first.pads);
    wait(200);
    for (const pad of [first, second]) pad.set('up', true);
    await pass(100);
    const [[{ winner, players }]] = onRoundOver.mock.calls;
    expect([winner, ...players.map(({ outcome }) => outcome)]).toEqual([null, 'won', 'won']);
  });

  it('either pauses, and so does losing one', async () => {
    const game = await mountPeople();
    const first = await plugIn();
    const second = await plugIn(first.pads);
    second.hold('start');
    expect(game.status()).toBe('paused');
    first.hold('start');
    expect(game.status()).toBe('playing');
    second.unplug();
    expect(game.status()).toBe('paused');
  });
});

describe('garbage', () => {
  it('waits in the meter, shows when it is about to rise, and rises hatched', async () => {
    const game = await mountPeople();
    clearFour(0);
    expect([0, 1].map(game.meter)).toEqual([
      { incoming: '0', rising: '0' },
      { incoming: '4', rising: '0' },
    ]);
    wait(550);
    expect(game.meter(1)).toEqual({ incoming: '4', rising: '4' });
    tap('Enter');
    expect(game.meter(1)).toEqual({ incoming: '0', rising: '0' });
    expect(game.sideOf(1).querySelectorAll('[data-garbage] .minofall-hatching')).toHaveLength(1);
    expect(game.sideOf(0).querySelector('[data-garbage]')).toBeNull();
  });

  it('is spoken, with the name of its player', async () => {
    const game = await mountPeople();
    clearFour(1);
    await settle();
    expect(game.spoken()).toContain('Player 2: 4 rows sent');
    expect(game.spoken()).toContain('Player 1: 4 rows incoming');
    tap('KeyI');
    await settle();
    expect(game.spoken()).toMatch(/^4 rows incoming/);
    clearFour(0);
    await settle();
    expect(game.spoken()).toContain('Player 1: 4 rows cancelled');
  });
});
