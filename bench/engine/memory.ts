import { loadEngine } from '../shared/engine.ts';
import { readHeap } from '../shared/heap.ts';
import type { Benchmark } from '../shared/report.ts';
import { createBotPlayer } from './ours.ts';

// Lets the compiler finish, since its code counts as heap too.
const WARM_UP_PIECES = 50_000;
const PIECES_PER_READING = 25_000;
const READINGS = 4;

export const engineMemory: Benchmark = {
  name: 'memory',
  title: 'Memory: the heap while the bot plays unrecorded pieces',
  async run() {
    const play = createBotPlayer(await loadEngine('memory'));
    play(WARM_UP_PIECES);
    const start = readHeap();
    return Array.from({ length: READINGS }, (_, reading) => {
      const game = play(PIECES_PER_READING);
      return {
        Pieces: String((reading + 1) * PIECES_PER_READING),
        'Heap growth': `${((readHeap() - start) / 1000).toFixed(1)} kB`,
        'Rows in the current game': String(game.getState().lines),
      };
    });
  },
};
