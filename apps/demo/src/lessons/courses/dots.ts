import { type Course, picture, SMALL_CLASSIC, step, times } from '../lesson';

export const DOTS: Course = {
  title: 'Rows and dots',
  lessons: [
    {
      id: 'full-rows',
      title: 'Full rows',
      text: 'A row with no gap left in it disappears. Move each square over a gap, then drop it. In lessons nothing falls by itself, so take your time.',
      learnt: 'A full row disappears, and all that is above it moves down.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          ..####..
          ..####..
        `),
        queue: ['O', 'O'],
        goal: { kind: 'lines', amount: 2 },
      },
      solution: [
        step('Move the square to the left wall, and drop it.', times(3, 'left'), 'hardDrop'),
        step('The second one goes to the right wall.', times(3, 'right'), 'hardDrop'),
      ],
    },
    {
      id: 'red-dot',
      title: 'The red dot',
      text: 'A piece turns on its red dot: that cell stays where it is, and the others swing round it. This dot is over the deepest gap already.',
      learnt: 'A piece turns on its red dot, which stays put while the other cells swing round.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          ##...###
          ###.####
        `),
        queue: ['T'],
        goal: { kind: 'lines', amount: 2 },
      },
      solution: [
        step('Turn once. The dot has not moved.', 'rotateCw'),
        step('Turn again, and the stem points down.', 'rotateCw'),
        step('Drop it in.', 'hardDrop'),
      ],
    },
    {
      id: 'two-dots',
      title: 'Two dots',
      text: 'When two dots are level, a clockwise turn uses the left one and an anticlockwise turn the right one. You can fill both columns without a step aside.',
      learnt:
        'Of two level dots, a clockwise turn takes the left one and an anticlockwise turn the right.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          ###..###
          ###..###
          ###..###
          ###..###
        `),
        queue: ['I', 'I'],
        goal: { kind: 'lines', amount: 4 },
      },
      solution: [
        step('Clockwise, the bar stands up on its left dot.', 'rotateCw', 'hardDrop'),
        step('Anticlockwise, it stands up on its right dot.', 'rotateCcw', 'hardDrop'),
      ],
    },
    {
      id: 'lower-dot',
      title: 'The lower dot',
      text: 'When one dot is above the other, the piece turns on the lower one. Stand the bar up, lower it until that dot is level with the slot, and turn.',
      learnt: 'An upright piece with two dots turns on the lower one, and lies down in that row.',
      rules: SMALL_CLASSIC,
      puzzle: {
        rules: 'classic',
        board: picture(`
          .##.####
          ##....##
          .##.####
          .##.####
        `),
        queue: ['I'],
        goal: { kind: 'lines', amount: 1 },
      },
      solution: [
        step('Stand the bar up over the shaft.', 'rotateCw'),
        step('Lower it until the lower dot is in the slot.', times(6, 'softDrop')),
        step('Turn, and it lies down in the row of that dot.', 'rotateCw'),
      ],
    },
  ],
};
