import {
  boxPieces,
  classicRules,
  defineRules,
  type RuleSet,
  turnWithKicks,
} from '@minofall/engine';

export const small: RuleSet = classicRules({
  pieces: { dot: ['o'], bar: ['oo'], corner: ['#.', 'o#'] },
  width: 6,
});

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
