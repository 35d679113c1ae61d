import { type Course, picture, SMALL_CLASSIC, step, times } from '../lesson';

export const TIGHT_SPOTS: Course = {
  title: 'Tight spots',
  lessons: [
    {
      id: 'contact',
      title: 'Lock on contact',
      text: 'A piece locks the moment it lands, with no time to slide. To get under the roof, go sideways while there is still air beneath you.',
      learnt: 'A classic piece locks as it lands, so slide it while it is still in the air.',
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
      learnt: 'A wall on one side does not stop a turn: it pushes the piece the other way.',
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
      learnt:
        'A turn that is blocked on both sides does nothing, so take the piece to where it has room.',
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
  ],
};
