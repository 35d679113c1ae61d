// Esc pauses most games and ends Quatris, so a habit from one must not cost the other.
import { act } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { plugIn } from '../../testing/gamepad';
import { keyDown, keyUp, mount, press, settle, wait } from '../../testing/mount';
import { bind, openSettings, storedSettings } from '../../testing/settings';
import { mountVersus } from '../../testing/versus';

const QUATRIS = { rules: 'quatris', seed: 1, autoStart: true };

describe.each(['bot', 'human'])('in a Quatris match against a %s', (opponent) => {
  it('Esc and Start pause and resume, and give up nothing', async () => {
    const onRoundOver = vi.fn();
    const game = await mountVersus({ ...QUATRIS, opponent, onRoundOver });
    await settle();
    const { hold } = await plugIn();
    const seen = [];
    for (const toggle of [() => press('Escape'), () => hold('start')]) {
      for (let count = 0; count < 2; count++) {
        toggle();
        seen.push(game.status());
        wait(1000);
      }
    }
    await settle();
    expect(seen).toEqual(['paused', 'playing', 'paused', 'playing']);
    expect(onRoundOver).not.toHaveBeenCalled();
  });
});

describe('in solo Quatris', () => {
  it('Esc ends a game in play, and the next one', async () => {
    const onGameOver = vi.fn();
    const game = await mount({ ...QUATRIS, onGameOver });
    press('Escape');
    act(game.handle.restart);
    press('Digit1', 'Escape');
    expect(onGameOver.mock.calls).toMatchObject([[{ reason: 'ended' }], [{ reason: 'ended' }]]);
  });

  describe.each([
    ['the help', () => press('F1')],
    ['the settings', (game) => openSettings(game)],
    ['the boss screen', () => press('Enter')],
    ['the pause screen', () => press('KeyP')],
  ])('Esc on %s', (_, open) => {
    it('ends nothing, however often it is pressed at once', async () => {
      const game = await mount(QUATRIS);
      const { id } = game.state().piece;
      await open(game);
      press(...Array(8).fill('Escape'));
      expect(game.state()).toMatchObject({ status: 'playing', piece: { id } });
      wait(1000);
      press('Escape');
      expect(game.status()).toBe('over');
    });

    it('ends nothing if it is held, and bounces as it comes up', async () => {
      const game = await mount(QUATRIS);
      await open(game);
      keyDown('Escape');
      wait(1500);
      keyUp('Escape');
      press('Escape');
      expect(game.status()).toBe('playing');
    });
  });

  it('a slow second Esc after the help resumes', async () => {
    const game = await mount(QUATRIS);
    press('F1', 'Escape');
    wait(2000);
    press('Escape');
    expect(game.status()).toBe('playing');
  });

  it('giving Esc to Pause does not make P end every game', async () => {
    const game = await mount(QUATRIS);
    await openSettings(game);
    bind(game, 'Pause: P', 'Escape');
    expect(storedSettings().keys).toEqual({ pause: ['Escape'], end: [] });
  });
});
