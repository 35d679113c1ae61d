import { defineRules, drawPieces } from '@minofall/engine';

export const trioRules = defineRules<{ level: number; well: 'narrow' | 'wide' }>(
  {
    id: 'trio',
    options: { level: 1, well: 'narrow' },
    choices: { level: [1, 2, 3], well: ['narrow', 'wide'] },
    labels: { well: 'Well', 'well.narrow': 'Narrow', 'well.wide': 'Wide' },
  },
  ({ well }) => ({
    width: well === 'wide' ? 9 : 6,
    pieces: drawPieces({ bar: ['#o#'], corner: ['#.', 'o#'] }),
    fallTime: (level) => 900 / level,
    clearDelay: ({ rows }) => 150 * rows,
    score: ({ rows, level }) => 10 * rows * rows * level,
  }),
);

export const wideTrio = trioRules({ well: 'wide' });
