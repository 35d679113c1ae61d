import { createGame, modernRules } from '@minofall/engine';
import { createMatch, encodeMatch } from '@minofall/engine/match';
import { encodeReplay, verifyReplay } from '@minofall/engine/replay';
import { act } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { memoryStorage, settle, wait } from '../testing/mount';
import { mountVersus } from '../testing/versus';

const SETUP = {
  rules: modernRules({ level: 2 }),
  seed: 'friend',
  board: ['###....###'],
  queue: ['I'],
};
const RACE = { ...SETUP, goal: { lines: 1 } };

/** A game whose only move is a hard drop after a second. */
function record(options) {
  const game = createGame({ ...options, record: true, repeat: { delay: 80 } });
  game.advance(1000);
  game.dispatch('hardDrop');
  game.advance(5000);
  return encodeReplay(game);
}

async function race(options, play, props = {}) {
  const onRoundOver = vi.fn();
  const game = await mountVersus({ opponent: { replay: record(options) }, onRoundOver, ...props });
  play(game);
  await settle();
  return { game, result: onRoundOver.mock.lastCall?.[0] };
}

const dropAfter = (ms) => (game) => {
  wait(ms);
  act(() => game.handle.dispatch('hardDrop'));
};

it('deals the same pieces, whatever the props and the stored pace', async () => {
  const storage = memoryStorage();
  const props = { pieces: 'hard', seed: 4, storage, defaultSettings: { pace: 0.5 } };
  const { game, result } = await race(RACE, dropAfter(500), props);
  expect(result).toMatchObject({
    winner: 0,
    isFinal: true,
    players: [{}, { stats: { time: 1000 } }],
  });
  expect(game.getByText('You win!')).toBeDefined();
  const own = verifyReplay(await result.getReplay(), { expect: RACE });
  expect(own).toMatchObject({ outcome: 'won', repeat: { delay: 167 } });
});

it('plays the recording beside the game, and lets a slower player finish', async () => {
  const { game } = await race(RACE, () => wait(900));
  expect(game.stat(1, 'linesLeft')).toBe('1');
  act(() => game.handle.pause());
  wait(3000);
  expect(game.stat(1, 'linesLeft')).toBe('1');
  act(() => game.handle.resume());
  wait(300);
  expect([game.stat(1, 'linesLeft'), game.status()]).toEqual(['0', 'playing']);
  dropAfter(0)(game);
  expect(game.getByText('You lose')).toBeDefined();
  game.click('Rematch');
  expect(game.stat(1, 'linesLeft')).toBe('1');
});

it('is won on points where there is only a limit', async () => {
  const timed = { ...SETUP, limit: { time: 2000 } };
  const { result } = await race(timed, () => wait(2500));
  expect(result).toMatchObject({ winner: 1, players: [{ outcome: 'timeUp' }, { lines: 1 }] });
});

it('opens a link that was pasted with words around it', async () => {
  const replay = `Beat me: https://example.com/#/race?replay=${record(RACE)} !`;
  const game = await mountVersus({ opponent: { replay }, autoStart: false });
  expect(game.getByText('Clear 1 row')).toBeDefined();
});

const match = createMatch({ ...RACE, record: true });

it.each([
  ['cutOff', /cut off/, record(RACE).slice(0, -5)],
  ['unexpected', /no goal or limit/, record(SETUP)],
  ['unexpected', /one side of a match/, encodeReplay(match.games[0])],
  ['wrongKind', /is a match/, encodeMatch(match)],
])('says why it cannot race a text: %s, %s', async (code, message, replay) => {
  const onError = vi.fn();
  const game = await mountVersus({ opponent: { replay }, onError });
  expect(game.getByRole('alert').textContent).toMatch(message);
  expect(onError.mock.calls).toMatchObject([[{ code }]]);
  expect(game.status()).toBe('ready');
});
