import type { ReactNode } from 'react';
import { move, turn } from './experiment';
import type { LabPartProps } from './LabBoard';
import { DIRECTION_NAMES } from './wording';

const MOVES = [
  ['left', '←', { x: -1, y: 0 }],
  ['up', '↑', { x: 0, y: -1 }],
  ['down', '↓', { x: 0, y: 1 }],
  ['right', '→', { x: 1, y: 0 }],
] as const;

const TURNS = [
  ['ccw', '↺'],
  ['cw', '↻'],
] as const;

export function LabControls({ onChange }: Pick<LabPartProps, 'onChange'>): ReactNode {
  return (
    <div className="lab-controls">
      {TURNS.map(([direction, sign]) => (
        <button
          key={direction}
          type="button"
          className="button primary"
          aria-label={`Turn ${DIRECTION_NAMES[direction]}`}
          onClick={() => onChange((now) => turn(now, direction))}
        >
          {sign} Turn
        </button>
      ))}
      {MOVES.map(([name, sign, step]) => (
        <button
          key={name}
          type="button"
          className="button"
          aria-label={`Move ${name}`}
          onClick={() => onChange((now) => move(now, step))}
        >
          {sign}
        </button>
      ))}
      <button
        type="button"
        className="button"
        aria-label="Clear the obstacles"
        onClick={() => onChange((now) => ({ ...now, obstacles: [] }))}
      >
        Clear
      </button>
    </div>
  );
}
