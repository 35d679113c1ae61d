import {
  boxPieces,
  classicRules,
  defineRules,
  drawPieces,
  type RuleSet,
  turnOnAxis,
  turnWithKicks,
} from '@minofall/engine';

export const small: RuleSet = classicRules({
  pieces: { dot: ['o'], bar: ['oo'], corner: ['#.', 'o#'] },
  width: 6,
});

export const drawnRules = defineRules({ id: 'drawn' }, () => ({
  pieces: drawPieces({
    T: ['#o#', '.#.'],
    // Two pictures, so it swaps between them.
    S: [
      ['.o#', '##.'],
      ['#.', 'o#', '.#'],
    ],
  }),
  turn: turnOnAxis,
}));

export const boxedRules = defineRules({ id: 'boxed' }, () => ({
  pieces: boxPieces({ T: ['.#.', '###', '...'], I: ['....', '####', '....', '....'] }),
  turn: turnWithKicks(
    [
      [0, 0],
      [1, 0],
      [-1, 0],
    ],
    {
      I: {
        '0R': [
          [0, 0],
          [-2, 0],
          [1, 0],
        ],
      },
    },
  ),
}));
