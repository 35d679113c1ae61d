import { act, cleanup, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { mount, tap } from '../../../testing/mount';
import { storeSettings } from '../../../testing/settings';

const AIM = /Fill whole rows/;

function rowsOf(scope, name) {
  const rows = [...scope.getByRole('list', { name }).children];
  return rows.map((row) => [...row.children].map((part) => part.textContent).join(' '));
}

const helpOf = (game) => within(game.getByRole('document', { name: 'Help' }));

function useTouchDevice() {
  vi.stubGlobal('matchMedia', (query) => ({
    matches: query.includes('coarse'),
    addEventListener() {},
    removeEventListener() {},
  }));
}

describe('the help', () => {
  it('gives the goal, and every key as the player has set it', async () => {
    storeSettings({ keys: { hold: ['ShiftLeft'] } });
    const game = await mount({ rules: 'modern', goal: { lines: 40 } });
    game.click('Help');
    helpOf(game).getByText(/40 rows/);
    expect(rowsOf(helpOf(game), 'Keys')).toEqual(
      expect.arrayContaining(['Hold Left Shift', 'Restart (hold) R', 'Sound M']),
    );
  });

  it('names each button beside the icon that it has in play', async () => {
    const game = await mount({ rules: 'quatris', undo: true, sound: true, autoStart: true });
    const iconOf = (element) => element.querySelector('path').getAttribute('d');
    const buttons = game.getAllByRole('button').map((one) => [one.title, iconOf(one)]);
    act(() => game.handle.openScreen('help'));
    const rows = [...helpOf(game).getByRole('list', { name: 'Buttons' }).children];
    expect(rows.map((row) => [row.textContent, iconOf(row)]).sort()).toEqual(buttons.sort());
    expect(buttons.length).toBeGreaterThan(10);
  });

  it('pauses a game, and its key or Esc goes back to the pause', async () => {
    const game = await mount({ autoStart: true });
    for (const key of ['Slash', 'Escape']) {
      tap('F1');
      helpOf(game);
      tap(key);
      expect(game.status()).toBe('paused');
      game.getByRole('button', { name: 'Resume' });
    }
  });

  it('closes when the host resumes', async () => {
    const game = await mount({ autoStart: true });
    tap('F1');
    act(game.handle.resume);
    act(game.handle.pause);
    game.getByRole('button', { name: 'Resume' });
  });

  it("keeps what was typed on a host's screen", async () => {
    const game = await mount({ screens: { start: <input aria-label="Email" /> } });
    game.getByLabelText('Email').value = 'ada@example.com';
    act(() => game.handle.openScreen('help'));
    act(game.handle.closeScreen);
    expect(game.getByRole('textbox').value).toBe('ada@example.com');
  });
});

describe('how to play, on the start screen', () => {
  it('is on the start screen until a game has been played', async () => {
    const game = await mount();
    game.getByText(AIM);
    game.click('Start');
    act(game.handle.quit);
    expect(game.queryByText(AIM)).toBeNull();
  });

  it('is not shown to a touch player again, in any game of the site', async () => {
    useTouchDevice();
    (await mount()).click('Start');
    cleanup();
    expect((await mount({ rules: 'modern' })).queryByText(AIM)).toBeNull();
  });

  it('stays after the bot has played', async () => {
    const game = await mount({ mode: 'auto' });
    game.click('Start');
    act(game.handle.quit);
    game.getByText(AIM);
  });

  it('is in the base language where a translation has no words for it', async () => {
    const game = await mount({ labels: { locale: 'de', start: 'Los' } });
    expect(game.queryByText(AIM)).not.toBeNull();
  });
});
