import { afterEach, expect, test, vi } from 'vitest';
import { watch } from './bot-pilot';
import { playUpTo } from './bot-plan';
import { scoreOf } from './bot-tbp';

afterEach(() => vi.useRealTimers());

test('the bot clears the rows that it is asked for', () => {
  const { status, lines } = playUpTo(50);
  expect(status).toBe('playing');
  expect(lines).toBeGreaterThanOrEqual(50);
});

test('the pilot presses keys and builds a stack until it is stopped', () => {
  vi.useFakeTimers();
  const print = vi.fn();
  const stop = watch(print);
  vi.advanceTimersByTime(3000);
  expect(print).toHaveBeenCalledWith('pressed hardDrop');
  expect(print).toHaveBeenCalledWith(expect.stringContaining('#'));
  stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('a program plays a game through the Tetris Bot Protocol', async () => {
  const program = 'packages/engine/fixtures/tbp/program.js';
  expect(await scoreOf(process.execPath, [program])).toBeGreaterThan(1000);
});
