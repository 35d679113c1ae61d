import { fireEvent, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { settle, tap, wait } from '../../packages/react/src/testing/mount';
import { Controlled, Hard, Landing, Modern, Renamed, Wasd, Wide } from './component';
import { Game } from './embed';
import { Puzzle, Race, TwoMinutes } from './goals';
import { Dutch, German } from './languages';
import { Sprint } from './parts';
import { Quick } from './settings';

async function start(element) {
  render(element);
  fireEvent.click(screen.getByRole('button', { name: 'Start' }));
  await settle();
}

it.each([
  [Game, 'Classic'],
  [Hard, 'Rising speed'],
  [Modern, 'Level'],
  [Wide, 'Rising speed'],
  [Landing, 'Score'],
  [German, 'Punkte'],
  [Dutch, 'Maak 40 rijen vol'],
  [Renamed, 'Coffee break'],
  [Sprint, '0 of 40 rows'],
  [Race, 'Clear 40 rows'],
  [TwoMinutes, 'Time limit 2:00'],
  [Puzzle, 'Empty the board'],
])('example %# renders', async (Example, text) => {
  render(<Example />);
  await settle();
  expect(screen.getAllByText(text)).not.toEqual([]);
});

it('starts from the handling that it is given, and reports a change', async () => {
  const onChange = vi.fn();
  render(<Quick onChange={onChange} />);
  fireEvent.click(screen.getByRole('button', { name: 'Settings' }));
  await settle();
  fireEvent.click(screen.getByRole('tab', { name: 'Handling' }));
  screen.getByText('130 ms');
  fireEvent.change(screen.getByRole('slider', { name: /ARR/ }), { target: { value: 0 } });
  expect(onChange).toHaveBeenCalledWith({ repeat: { delay: 130, rate: 0, softDrop: 20 } });
});

it('is paused and ended from outside', async () => {
  const onScore = vi.fn();
  await start(<Controlled onScore={onScore} />);
  tap('KeyP');
  screen.getByRole('button', { name: 'Resume' });
  fireEvent.click(screen.getByRole('button', { name: 'Give up' }));
  expect(onScore).toHaveBeenCalledExactlyOnceWith(0);
});

it('takes other keys', async () => {
  await start(<Wasd />);
  tap('Backquote');
  expect(screen.getByRole('application').textContent).toContain('A>');
});

it('has a puzzle that can be solved', async () => {
  await start(<Puzzle />);
  tap('Space');
  wait(200);
  tap('Space');
  expect(screen.getByRole('group', { name: 'You won' })).toBeTruthy();
});
