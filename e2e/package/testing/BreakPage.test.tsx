import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { BreakPage } from './BreakPage';

// The first piece is a square, and the bottom row lacks the two cells to its left.
const deal = { seed: 1, queue: ['O'], board: ['###..#####'], countdown: false };

const game = () => screen.getByRole('application');
const click = (name: string) => fireEvent.click(screen.getByRole('button', { name }));
const wait = (ms: number) => act(() => vi.advanceTimersByTime(ms));

function press(code: string) {
  fireEvent.keyDown(game(), { code });
  fireEvent.keyUp(game(), { code });
}

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  localStorage.clear();
});

test('counts a cleared row', () => {
  vi.useFakeTimers();
  render(<BreakPage deal={deal} />);
  click('Start');
  wait(200);
  press('ArrowLeft');
  press('Space');
  expect(screen.getByText('Rows cleared: 1')).toBeTruthy();
});

test('ends when the time is up', async () => {
  vi.useFakeTimers();
  render(<BreakPage deal={deal} />);
  click('Start');
  wait(29_000);
  expect(game().dataset.status).toBe('playing');
  await act(() => vi.advanceTimersByTimeAsync(2_000));
  expect(game().dataset.outcome).toBe('timeUp');
});

test('offers the replay of a game that the player gives up', async () => {
  render(<BreakPage deal={deal} />);
  click('Start');
  click('Give up');
  expect(game().dataset.outcome).toBe('ended');
  await screen.findByText('Watch again');
});
