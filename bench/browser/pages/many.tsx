import { Tetris } from '@minofall/react';
import { offer } from './harness.ts';

const SEEDS = Array.from({ length: 24 }, (_, index) => index);
const pieces = new URLSearchParams(location.search).has('hard') ? 'hard' : 'easy';

// All of them are in sight, since a game that is off screen rests.
offer(
  <div style={{ display: 'grid', grid: 'repeat(4, 25vh) / repeat(6, 1fr)' }}>
    {SEEDS.map((seed) => (
      <Tetris key={seed} seed={seed} pieces={pieces} attract />
    ))}
  </div>,
);
