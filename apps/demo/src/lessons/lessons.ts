import { modernRules } from '@minofall/engine';
import { type Lesson, SMALL_CLASSIC, step, times } from './lesson';

function picture(rows: string): string[] {
  return rows.trim().split(/\s+/);
}

/** From the easiest to the hardest. */
export const LESSONS: readonly Lesson[] = [
  {
    id: 'full-rows',
    title: 'Full rows',
    text: 'A row with no gap left in it disappears. Move each square over a gap, then drop it. In lessons nothing falls by itself, so take your time.',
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
  {
    id: 'contact',
    title: 'Lock on contact',
    text: 'A piece locks the moment it lands, with no time to slide. To get under the roof, go sideways while there is still air beneath you.',
    rules: SMALL_CLASSIC,
    puzzle: {
      rules: 'classic',
      board: picture(`
        .....###
        ........
        ........
        ........
        ######..
        ######..
      `),
      queue: ['O'],
      goal: { kind: 'lines', amount: 2 },
    },
    solution: [
      step('Go down, but stop one row above the stack.', times(5, 'softDrop')),
      step('Slide under the roof.', times(3, 'right')),
      step('Lower it. It locks as soon as it touches.', times(3, 'softDrop')),
    ],
  },
  {
    id: 'push-out',
    title: 'Pushed out',
    text: 'A turn that hits something on one side only still works: the piece is pushed the other way until it is clear. Let the wall push the bar into the slot.',
    rules: SMALL_CLASSIC,
    puzzle: {
      rules: 'classic',
      board: picture(`
        .####...
        ....####
        .######.
        .######.
      `),
      queue: ['I'],
      goal: { kind: 'lines', amount: 1 },
    },
    solution: [
      step('Stand the bar up and take it to the wall.', 'rotateCw', times(3, 'left')),
      step('Lower it until the lower dot is in the slot.', times(6, 'softDrop')),
      step('Turn. The wall pushes it two columns, under the roof.', 'rotateCcw'),
    ],
  },
  {
    id: 'refused-turn',
    title: 'A refused turn',
    text: 'If a turn or its push-out is blocked on both sides, nothing happens. The piece fits the neck only on its side, and can turn only where there is room.',
    rules: SMALL_CLASSIC,
    puzzle: {
      rules: 'classic',
      board: picture(`
        ###..###
        ###..###
        ##...###
        ##...###
        ##...###
        ###.####
      `),
      queue: ['T'],
      goal: { kind: 'lines', amount: 2 },
    },
    solution: [
      step('Turn it on its side, and lower it into the neck.', 'rotateCw', times(4, 'softDrop')),
      step('A turn here is refused: both walls are in the way.', 'rotateCw'),
      step('Two rows lower there is room.', times(2, 'softDrop'), 'rotateCw'),
      step('Drop it in.', 'hardDrop'),
    ],
  },
  {
    id: 'sixteen',
    title: 'Sixteen points',
    text: 'Rows that go together score their number squared: 1, 4, 9 or 16. Four rows one by one make only 4, so keep a column open for the bar.',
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
      step('Stand the first piece against the stack.', 'rotateCcw', times(3, 'right'), 'hardDrop'),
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
];
