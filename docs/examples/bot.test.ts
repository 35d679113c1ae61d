import { afterEach, expect, test, vi } from 'vitest';
import { watch } from './bot-pilot';
import { playUpTo } from './bot-plan';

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
