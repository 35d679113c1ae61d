import type { Direction, TurnExplanation, TurnStep } from '@minofall/engine';
import { counted } from '../ui/counted';

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  cw: 'clockwise',
  ccw: 'anticlockwise',
};

const AXIS_REASONS = {
  only: 'The piece has one axis, and turns on it.',
  lower: 'Of two axes, it turns on the lower one.',
  left: 'Its two axes are level: clockwise, it turns on the left one.',
  right: 'Its two axes are level: anticlockwise, it turns on the right one.',
};

function pushDirection({ steps }: TurnExplanation): string {
  return steps[0]?.side === 'left' ? 'right' : 'left';
}

export function describeAxis({ axis }: TurnExplanation): string {
  return axis ? AXIS_REASONS[axis.choice] : 'This piece has no axis, so it stays as it is.';
}

export function titleStep(explanation: TurnExplanation, index: number): string {
  return index === 0 ? 'Turn a copy' : `Push it ${pushDirection(explanation)}`;
}

export function describeStep({ overlaps, side, cells, centerOfGravity }: TurnStep): string {
  if (side === 'none') return 'Nothing overlaps.';
  if (overlaps.some(({ x }) => x === centerOfGravity)) {
    return 'An overlap lies on the centre of gravity, which counts as both sides.';
  }
  const where = side === 'both' ? 'on both sides' : `to the ${side}`;
  const subject = `${overlaps.length} of ${counted(cells.length, 'cell')}`;
  const verb = overlaps.length === 1 ? 'overlaps' : 'overlap';
  return `${subject} ${verb}, ${where} of the centre of gravity.`;
}

export function describeOutcome(explanation: TurnExplanation): string {
  if (!explanation.axis) return 'Nothing happens: this piece has no axis to turn on.';
  switch (explanation.outcome) {
    case 'fits':
      return 'The turn stands: there is room for it.';
    case 'pushed': {
      const columns = counted(explanation.steps.length - 1, 'column');
      return `The turn stands, pushed ${columns} to the ${pushDirection(explanation)}.`;
    }
    case 'bothSides':
      return 'Refused: it overlaps on both sides, so no push can help.';
    case 'pushBlocked':
      return `Refused: the push meets something on the ${pushDirection(explanation)}.`;
  }
}
