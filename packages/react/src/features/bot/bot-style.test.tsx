import { createBot } from '@minofall/engine/bot';
import { english, polish } from '@minofall/react/languages';
import { fireEvent } from '@testing-library/react';
import { expect, it } from 'vitest';
import { memoryStorage, mount, settle, tap, wait } from '../../testing/mount';

const WELL = { board: Array(3).fill('#########.'), queue: ['O', 'J', 'O'], seed: 1 };
const AUTO = { ...WELL, mode: 'auto', autoStart: true };
const KEEPING = 'Keeping the right column free for 4 rows';

const captionOf = (game) => game.root.querySelector('.minofall-caption')?.textContent;
const toggleOf = (game) => game.queryByRole('button', { name: 'Play for points' });

function captionsOver(game, ms) {
  const seen = [];
  for (let time = 0; time < ms; time += 50) {
    wait(50);
    if (captionOf(game) !== seen.at(-1)) seen.push(captionOf(game));
  }
  return seen;
}

it('is chosen on the start screen, once the bot is the player', async () => {
  const game = await mount(WELL);
  expect(game.queryByRole('radiogroup', { name: 'Bot plays' })).toBeNull();
  fireEvent.click(game.getByRole('radio', { name: 'Auto' }));
  fireEvent.click(game.getByRole('radio', { name: 'To score' }));
  fireEvent.click(game.getByRole('button', { name: 'Start' }));
  await settle();
  wait(100);
  expect(captionOf(game)).toBe(KEEPING);
});

it('is switched in the toolbar from the next piece, and the captions follow', async () => {
  const game = await mount({ ...AUTO, queue: ['O', 'O', 'O', 'O'] });
  wait(100);
  fireEvent.click(toggleOf(game));
  expect(toggleOf(game).getAttribute('aria-pressed')).toBe('true');
  expect(captionsOver(game, 3000)).toContain(KEEPING);
  fireEvent.click(toggleOf(game));
  wait(4000);
  expect(captionsOver(game, 3000)).not.toContain(KEEPING);
});

it('gives the plan, then the clear that comes of it, and no word on turns', async () => {
  const board = Array(4).fill('#########.');
  const game = await mount({ ...AUTO, board, queue: ['L', 'I'], bot: { style: 'attack' } });
  expect(captionsOver(game, 6000).slice(0, 3)).toEqual([
    KEEPING,
    'Going for 4 rows now',
    '4 rows: 4² × speed 1 = 16',
  ]);
});

it.each([
  [{ type: 'well', x: 0, rows: 5 }, 'english', 'Keeping the left column free for 5 rows'],
  [{ type: 'well', x: 3, rows: 4 }, 'english', 'Keeping column 4 free for 4 rows'],
  [{ type: 'well', x: 9, rows: 4 }, 'polish', 'Zostawia prawą kolumnę na 4 wiersze'],
  [{ type: 'spin', rows: 2 }, 'english', 'Setting up a spin for 2 rows'],
  [{ type: 'dig' }, 'english', 'Digging down to a hole'],
  [{ type: 'unheard of' }, 'english', undefined],
])('words the intent %j in %s', async (intent, name, caption) => {
  const bot = { plan: (game) => ({ ...createBot().plan(game), intent }) };
  const game = await mount({ ...AUTO, bot, language: { english, polish }[name] });
  wait(100);
  expect(captionOf(game)).toBe(caption);
});

it('is kept under persistKey, until the host changes its own', async () => {
  const props = { ...AUTO, storage: memoryStorage(), persistKey: 'save' };
  const first = await mount(props);
  fireEvent.click(toggleOf(first));
  await settle();
  first.unmount();
  const game = await mount(props);
  expect(toggleOf(game).getAttribute('aria-pressed')).toBe('true');
  game.update({ bot: { style: 'attack' } });
  game.update({ bot: { style: 'survive' } });
  expect(toggleOf(game).getAttribute('aria-pressed')).toBe('false');
});

it("is not offered in manual play, or for a bot of the host's own", async () => {
  const game = await mount(AUTO);
  wait(100);
  tap('KeyB');
  expect(toggleOf(game)).toBeNull();
  game.update({ bot: createBot() });
  tap('KeyB');
  expect([game.state().mode, toggleOf(game)]).toEqual(['auto', null]);
});
