import { modernRules } from '@minofall/engine';
import { zenRules } from '@minofall/engine/variants';
import { act } from '@testing-library/react';
import { expect, it } from 'vitest';
import { audio } from '../../testing/audio';
import { keyDown, keyUp, mount, tap, wait } from '../../testing/mount';
import { openSettings, slide } from '../../testing/settings';
import { clearFour, mountVersus, WELL } from '../../testing/versus';

const PLAYING = { queue: ['T', 'O'], sound: true, autoStart: true };

it.each(['ArrowDown', 'ArrowLeft'])('an instant repeat of %s is one note', async (code) => {
  const game = await mount({ ...PLAYING, repeat: { delay: 0, rate: 0 } });
  const before = game.state().piece;
  keyDown(code);
  wait(10);
  keyUp(code);
  const { x, y } = game.state().piece;
  expect(before.x - x + y - before.y).toBeGreaterThan(2);
  expect(audio.notes).toHaveLength(1);
});

it('gives each move of an ordinary repeat its note', async () => {
  await mount(PLAYING);
  tap('ArrowLeft');
  audio.currentTime += 0.033;
  tap('ArrowLeft');
  expect(audio.notes).toHaveLength(2);
});

it.each(['interrupted', 'suspended'])('resumes a context that was %s', async (state) => {
  await mount(PLAYING);
  tap('ArrowLeft');
  Object.assign(audio, { state, canResume: false, currentTime: 1 });
  await act(async () => tap('KeyX', 'ArrowDown', 'ArrowRight'));
  expect(audio.state).toBe(state);
  audio.canResume = true;
  await act(async () => tap('KeyI'));
  // The sounds that were missed do not all come now.
  expect([audio.state, audio.notes.length]).toEqual(['running', 1]);
});

it('follows the volume at once, where 1 is the full loudness', async () => {
  const game = await mount(PLAYING);
  for (const volume of [1, 0.25, 0]) {
    game.update({ defaultSettings: { volume } });
    tap('ArrowLeft');
    audio.currentTime += 1;
  }
  expect(audio.notes).toEqual([0.04, 0.01]);
});

it('turns sound on and plays a sample when the player sets the volume', async () => {
  const game = await mount({ defaultSettings: { volume: 0.5 } });
  tap('ArrowDown');
  await openSettings(game, 'General');
  slide(game, 'Volume', '10%');
  expect(audio.notes).toEqual([0.05 * 0.1, 0.05 * 0.1]);
});

it('closes its context when sound goes off, and plays nothing until it is on again', async () => {
  await mount(PLAYING);
  tap('ArrowLeft');
  const first = audio;
  tap('KeyM', 'ArrowLeft');
  expect([audio, audio.state, audio.notes.length]).toEqual([first, 'closed', 1]);
  tap('KeyM', 'ArrowLeft');
  expect([audio.state, audio.notes.length]).toEqual(['running', 1]);
});

it('sounds a half turn as it does the others', async () => {
  await mount({ ...PLAYING, rules: modernRules({ halfTurn: true }) });
  tap('KeyA');
  expect(audio.notes).toEqual([0.05, 0.05]);
});

it.each([0, 1])(
  'an attack by player %i sounds, as does the garbage that it sends',
  async (side) => {
    const game = await mountVersus({ ...WELL, opponent: 'human', sound: true });
    clearFour(side);
    // The volumes of an attack, and of the warning on the other board.
    expect(audio.notes).toEqual(expect.arrayContaining([0.07, 0.09]));
    expect(audio.notes).not.toContain(0.2);
    wait(600);
    tap(side ? 'Space' : 'Enter');
    expect(game.meter(1 - side).incoming).toBe('0');
    expect(audio.notes).toContain(0.2);
  },
);

it('plays a tune for a top out that empties the stack', async () => {
  await mount({ ...PLAYING, rules: zenRules(), board: Array(20).fill('.#########') });
  tap('Space');
  // The hard drop has three notes.
  expect(audio.pitches.slice(3)).toEqual([10, 3, -2, -9, 3]);
});

/** The pitches of what these keys do, after those before them. */
async function heard(props, before, keys) {
  const game = await mount({ ...PLAYING, seed: 1, gravity: false, ...props });
  tap('KeyI', ...before);
  const { length } = audio.pitches;
  audio.currentTime += 1;
  wait(200);
  tap(...keys);
  game.unmount();
  return audio.pitches.slice(length);
}

const fullBut = (rows) => ({ board: Array(rows).fill('.#########'), queue: ['I', 'O'] });
const TO_THE_WELL = ['KeyX', ...Array(5).fill('ArrowLeft')];

it('plays a longer tune for each row more that is cleared', async () => {
  const lengths = [];
  for (const rows of [1, 2, 3, 4])
    lengths.push((await heard(fullBut(rows), TO_THE_WELL, ['Space'])).length);
  expect(lengths).toEqual([5, 7, 9, 11]);
});

it('gives each thing that can happen in play a sound of its own', async () => {
  const modern = { rules: 'modern' };
  const tSlot = { ...modern, board: ['####......', '###...####', '####.#####'], queue: ['T'] };
  const twoRows = { ...modern, board: ['###....###', '###....###'], queue: ['I', 'I'] };
  const tall = (rows) => ({ board: Array(rows).fill('#.#.#.#.#.'), queue: ['O', 'O'] });
  const lower = Array(17).fill('ArrowDown');
  const sounds = {
    turn: await heard({}, [], ['KeyX']),
    pushOut: await heard({ queue: ['I'] }, TO_THE_WELL, ['KeyX']),
    refusedTurn: await heard(fullBut(10), [...TO_THE_WELL, ...lower.slice(5)], ['KeyX']),
    hardDrop: await heard({}, [], ['Space']),
    spin: await heard(tSlot, ['KeyX', ...lower, 'ArrowDown', 'KeyX'], ['Space']),
    clear: await heard(twoRows, [], ['Space']),
    combo: await heard(twoRows, ['Space'], ['Space']),
    danger: await heard(tall(14), [], ['Space']),
    topOut: await heard(tall(16), [], ['Space']),
  };
  expect(Object.values(sounds).filter(({ length }) => !length)).toEqual([]);
  expect(new Set(Object.values(sounds).map(String)).size).toBe(Object.keys(sounds).length);
});

it('plays no ending over the menu', async () => {
  const game = await mount(PLAYING);
  tap('KeyP');
  game.click('Menu');
  game.click('Menu');
  expect([game.status(), audio.pitches]).toEqual(['ready', []]);
});

it('says nothing of a step into a wall', async () => {
  expect(await heard({ queue: ['I'] }, TO_THE_WELL, ['ArrowLeft'])).toEqual([]);
});

it('shows by the shape of its icon whether the sound is on', async () => {
  const game = await mount({ autoStart: true });
  const icon = () => game.getByRole('button', { name: 'Sound' }).innerHTML;
  const muted = icon();
  game.click('Sound');
  expect(icon()).not.toBe(muted);
});
