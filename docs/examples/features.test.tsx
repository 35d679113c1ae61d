import { createMatch } from '@minofall/engine/match';
import { allFeatures, music } from '@minofall/react/features';
import { render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Spectator } from '../../apps/recipes/Spectator';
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

it.each([1, 6, 35])('shows a spectator each lock half a second later, in game %i', async (n) => {
  // In two of these games a piece locks just after a batch has left, in the same millisecond.
  vi.spyOn(Math, 'random').mockReturnValue(n / 1000);
  render(<Spectator />);
  await settle();
  const roots = [...document.querySelectorAll('[data-minofall]')];
  const firstSeen = roots.map(() => new Map());
  for (let time = 10; time <= 10_000; time += 10) {
    wait(10);
    roots.map(stackIn).forEach((stack, index) => {
      if (stack && !firstSeen[index].has(stack)) firstSeen[index].set(stack, time);
    });
  }
  const [played, watched] = firstSeen;
  const arrived = [...played].filter(([, time]) => time <= 9450);
  expect(arrived.length).toBeGreaterThan(3);
  for (const [stack, time] of arrived) {
    // The way takes 500 ms, and a batch leaves every 50.
    expect(watched.get(stack) - time).toBeGreaterThanOrEqual(500);
    expect(watched.get(stack) - time).toBeLessThanOrEqual(550);
  }
  expect([...watched.keys()]).toEqual([...played.keys()].slice(0, watched.size));
});

it('lists each feature with its props', () => {
  const rows = [...manual.matchAll(/^\| `(\w+)` +\|.*\|(.*)\|$/gm)].map(([, name, props]) => [
    name,
    props.match(/\w+/g) ?? [],
  ]);
  const features = [...allFeatures, music].map(({ name, props = {} }) => [
    name,
    Object.keys(props),
  ]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(features));
});
