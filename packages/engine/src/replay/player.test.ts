import { expect, test, vi } from 'vitest';
import { playSteadily } from '../game/testing/steady-player';
import { createGame, modernRules } from '../index';
import { encodeReplay, openReplay } from './index';
import { accepted, sampleGame } from './testing/texts';

const open = (game, options) => accepted(openReplay(encodeReplay(game), options)).player;

test('it starts at 0, adds up fractions, and stops at either end', () => {
  const game = sampleGame();
  const player = open(game);
  expect([player.getTime(), player.duration]).toEqual([0, game.getTime()]);
  expect(player.settings.seed).toBe(5);
  for (let frame = 0; frame < 60; frame++) player.advance(1000 / 60);
  expect(player.getTime()).toBe(1000);
  player.advance(1e12);
  expect([player.getTime(), player.getState()]).toEqual([game.getTime(), game.getState()]);
  player.seek(-5);
  expect(player.getState()).toEqual(open(game).getState());
  player.seek(Infinity);
  expect(player.getTime()).toBe(player.duration);
  expect(() => player.advance(-1)).toThrow(/the time must be/);
  expect(() => player.seek(NaN)).toThrow(/the time must be/);
});

test('a seek tells subscribers once and has no events; playing on has them again', () => {
  const game = sampleGame();
  game.end();
  const player = open(game);
  const [onState, onEvent] = [vi.fn(), vi.fn()];
  player.subscribe(onState);
  player.onEvent(onEvent);
  player.seek(player.duration);
  expect(onState.mock.calls).toEqual([[game.getState()]]);
  expect(onEvent).not.toHaveBeenCalled();

  player.seek(player.duration - 1);
  player.advance(5);
  player.advance(5);
  const ends = onEvent.mock.calls.filter(([event]) => event.type === 'gameOver');
  expect(ends).toEqual([[expect.objectContaining({ reason: 'ended' })]]);
  expect(player.getState()).toBe(player.getState());
});

test('a listener may seek, to play in a loop', () => {
  const game = sampleGame();
  game.end();
  const player = open(game);
  player.onEvent(({ type }) => type === 'gameOver' && player.seek(0));
  player.advance(player.duration);
  expect([player.getTime(), player.getState().status]).toEqual([0, 'playing']);
});

test('a seek in an hour-long game plays only a few pieces, and lands where playing does', () => {
  const base = modernRules();
  const score = vi.fn(base.score);
  const pieces = base.pieces.filter(({ name }) => name === 'I' || name === 'O');
  const rules = { ...base, pieces, score, levelAfterLock: () => 1 };
  const game = playSteadily(createGame({ rules, seed: 1, record: true }), 3_600_000);
  const [seeker, watcher] = [open(game, { rules }), open(game, { rules })];
  expect(seeker.duration).toBeGreaterThanOrEqual(3_600_000);

  for (let time = 0; time < seeker.duration; time += 99_991) {
    watcher.advance(time - watcher.getTime());
    seeker.seek(seeker.duration - time);
    score.mockClear();
    seeker.seek(time);
    expect(score.mock.calls.length).toBeLessThan(100);
    expect(seeker.getState()).toEqual(watcher.getState());
    for (const player of [seeker, watcher]) player.advance(5000);
    expect(seeker.getState()).toEqual(watcher.getState());
  }
});
