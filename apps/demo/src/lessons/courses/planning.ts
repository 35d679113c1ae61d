import { modernRules } from '@minofall/engine';
import { type Course, picture, SMALL_CLASSIC, step, times } from '../lesson';

export const PLANNING: Course = {
  title: 'Planning ahead',
  lessons: [
    {
      id: 'sixteen',
      title: 'Sixteen points',
      text: 'Rows that go together score their number squared: 1, 4, 9 or 16. Four rows one by one make only 4, so keep a column open for the bar.',
      learnt: 'Four rows at once score four times as much as four rows one by one.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          #####...
          #####...
          #####...
          #####...
        `),
        queue: ['J', 'J', 'I'],
        goal: { kind: 'score', amount: 16 },
      },
      solution: [
        step(
          'Stand the first piece against the stack.',
          'rotateCcw',
          times(3, 'right'),
          'hardDrop',
        ),
        step(
          'The second fits on top. No row is full yet.',
          'rotateCw',
          times(2, 'right'),
          'hardDrop',
        ),
        step(
          'The bar takes four rows at once: 4 × 4 points.',
          'rotateCcw',
          times(3, 'right'),
          'hardDrop',
        ),
      ],
    },
    {
      id: 'cross-and-cup',
      title: 'Cross and cup',
      text: 'The hard game has pieces of five cells. The cross never lies flat, and leaves a spike that few pieces can cover. The cup is one of them.',
      learnt: 'The cross always leaves a spike, and the cup fits over it.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          ####...#
          ####...#
          ####...#
          #####.##
        `),
        queue: ['X5', 'U5'],
        goal: { kind: 'empty' },
      },
      solution: [
        step('The foot of the cross goes in the lowest gap.', times(2, 'right'), 'hardDrop'),
        step(
          'Turn the cup over, and put it on the spike.',
          times(2, 'rotateCw'),
          times(2, 'right'),
          'hardDrop',
        ),
      ],
    },
    {
      id: 'awkward-three',
      title: 'Awkward three',
      text: 'Five-cell pieces need a plan. Look at all three before you move, and find the one way to lay the first that leaves room for the other two.',
      learnt: 'Where a piece belongs depends on the pieces that come after it.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          ......##
          ##....##
          ###...##
          ####..##
        `),
        queue: ['F5m', 'N5', 'V5'],
        goal: { kind: 'empty' },
      },
      solution: [
        step('The first follows the steps down.', 'rotateCw', 'right', 'hardDrop'),
        step('The long one lies over the left edge.', times(2, 'rotateCw'), 'left', 'hardDrop'),
        step('The corner closes the lid.', times(2, 'rotateCw'), times(3, 'right'), 'hardDrop'),
      ],
    },
    {
      id: 'under-the-roof',
      title: 'Under the roof',
      text: 'The well is covered, so the bar must come in lying down and stand up inside. Only one of its two dots can get over the well.',
      learnt: 'The way you turn picks the dot, and the dot picks the column.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          ....####
          ........
          ........
          ........
          ######.#
          ######.#
        `),
        queue: ['I'],
        goal: { kind: 'lines', amount: 2 },
      },
      solution: [
        step(
          'Take the bar down on the left, clear of the floor.',
          times(2, 'left'),
          times(6, 'softDrop'),
        ),
        step('Slide it to the far wall.', times(4, 'right')),
        step('The right dot is over the well: turn anticlockwise.', 'rotateCcw', 'hardDrop'),
      ],
    },
    {
      id: 'long-way-in',
      title: 'The long way in',
      text: 'The deep shaft is tempting, but one of these bars is needed somewhere else. It takes all that you know about dots, walls and locking.',
      learnt: 'A push-out can put a piece where no drop can reach.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          .####...
          .#####..
          .....###
          .#######
          .#######
          .#######
        `),
        queue: ['I5', 'P5m', 'I5'],
        goal: { kind: 'dig' },
      },
      solution: [
        step('Stand the bar up and take it to the wall.', 'rotateCw', times(3, 'left')),
        step('Lower its dot to the slot, and let the wall push.', times(6, 'softDrop'), 'rotateCw'),
        step(
          'Turn the next piece over, into the right corner.',
          times(2, 'rotateCw'),
          times(3, 'right'),
          'hardDrop',
        ),
        step('Now the shaft.', 'rotateCw', times(3, 'left'), 'hardDrop'),
      ],
    },
    {
      id: 't-spin',
      title: 'The T-spin',
      text: 'In the modern game a piece may rest without locking, and you can hold one for later. A T that is turned into a tight slot to clear two rows scores 1,200.',
      learnt: 'A T-spin that clears two rows scores 1,200, four times as much as two plain rows.',
      rules: modernRules(),
      puzzle: {
        rules: 'modern',
        board: picture(`
          ####......
          ###...##..
          ####.###..
        `),
        queue: ['T', 'O'],
        goal: { kind: 'score', amount: 1200 },
      },
      solution: [
        step('The rows are not ready, so hold the T.', 'hold'),
        step('The square fills the right side.', times(4, 'right'), 'hardDrop'),
        step(
          'Point the T to the right, and lower it all the way.',
          'rotateCw',
          times(18, 'softDrop'),
        ),
        step('Turn it under the roof, then drop to lock it.', 'rotateCw', 'hardDrop'),
      ],
    },
  ],
};
