import { boxPieces, type Dealer, defineRules, turnWithKicks } from '@minofall/engine';

const PIECES = boxPieces({
  dot: ['#'],
  pair: ['##', '..'],
  corner: ['#.', '##'],
  bar: ['...', '###', '...'],
  boulder: ['.#.', '###', '.#.'],
});

/** Deals a boulder after every `gap` pebbles, and never the same piece twice running. */
function dealer(gap: number): Dealer<{ last: string; count: number }> {
  return ({ memory = { last: '', count: 0 }, random }) => {
    const pebbles = ['dot', 'pair', 'corner', 'bar'].filter((name) => name !== memory.last);
    const count = (memory.count + 1) % (gap + 1);
    const name = count ? (pebbles[random(pebbles.length)] as string) : 'boulder';
    return { name, memory: { last: name, count } };
  };
}

export const pebblesRules = defineRules<{ level: number; ground: 'beach' | 'quarry' }>(
  {
    id: 'pebbles',
    options: { level: 1, ground: 'beach' },
    choices: { level: [1, 2, 3, 4, 5], ground: ['beach', 'quarry'] },
    labels: { ground: 'Ground', 'ground.beach': 'Beach', 'ground.quarry': 'Quarry' },
  },
  ({ level: startLevel, ground }) => ({
    width: 7,
    height: 14,
    pieces: PIECES,
    // In place, to the left, to the right, and up.
    turn: turnWithKicks([
      [0, 0],
      [-1, 0],
      [1, 0],
      [0, 1],
    ]),
    lock: 500,
    ghost: true,

    randomizer: dealer(ground === 'quarry' ? 2 : 5),
    preview: 3,

    clearDelay: ({ rows }) => 200 + 100 * rows,
    entryDelay: ({ piece }) => (piece.name === 'boulder' ? 500 : 100),

    score: ({ rows, level, piece }) => rows * rows * level * (piece.name === 'boulder' ? 50 : 10),
    levelAfterLock: (lines) => startLevel + Math.floor(lines / 8),
    fallTime: (level) => 3000 / (level + 2),
  }),
);
