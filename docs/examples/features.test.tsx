import { createMatch } from '@minofall/engine/match';
import { allFeatures } from '@minofall/react/features';
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Spectator } from '../../apps/recipes/Spectator';
import { Vibration } from '../../apps/recipes/Vibration';
import { settle, tap, wait } from '../../packages/react/src/testing/mount';
import manual from '../features.md?raw';
import { Boards, Small } from './features';

const stackIn = (root) => root.querySelector('.minofall-stack').innerHTML;

it('shows both boards of a match', () => {
  render(<Boards match={createMatch()} />);
  expect(screen.getAllByRole('meter')).toHaveLength(2);
});

it('plays a small game by its keys', () => {
  render(<Small />);
  tap('Space');
  expect(stackIn(document)).not.toBe('');
});

it('vibrates for each cleared row', () => {
  const vibrate = vi.fn();
  vi.stubGlobal('navigator', { vibrate });
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  render(<Vibration />);
  fireEvent.click(screen.getByRole('button', { name: 'Start' }));
  screen.getByRole('application').focus();
  tap('Space');
  screen.getByText('Rows felt: 2');
  expect(vibrate.mock.calls).toEqual([[300]]);
});

it('shows a spectator what the game showed half a second before', async () => {
  render(<Spectator />);
  await settle();
  const [game, view] = document.querySelectorAll('[data-minofall]');
  const stacks = [];
  for (let step = 0; step < 20; step++) {
    wait(500);
    if (step) expect(stackIn(view)).toBe(stacks.at(-1));
    stacks.push(stackIn(game));
  }
  expect(new Set(stacks).size).toBeGreaterThan(3);
});

it('lists each feature with its props', () => {
  const rows = [...manual.matchAll(/^\| `(\w+)` +\|.*\|(.*)\|$/gm)].map(([, name, props]) => [
    name,
    props.match(/\w+/g) ?? [],
  ]);
  const features = allFeatures.map(({ name, props = {} }) => [name, Object.keys(props)]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(features));
});
