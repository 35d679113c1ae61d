import type { Cell, Piece, Position, TurnStep } from '@minofall/engine';
import type { ReactNode } from 'react';
import { colorOf } from '../art/PieceIcon';
import { dotsPath, Polyomino } from '../art/Polyomino';
import { ALL_CELLS, COLUMNS, PIECES, ROWS, shapeAt } from './experiment';

/** How many cells a turned piece can reach past the board. */
export const MARGIN = 2;

const VIEW = { x: -MARGIN, y: -MARGIN, width: COLUMNS + 2 * MARGIN, height: ROWS + 2 * MARGIN };

function Overlaps({ cells }: { readonly cells: readonly Cell[] }): ReactNode {
  return cells.map(({ x, y }) => (
    <g key={`${x},${y}`} className="overlap" transform={`translate(${x} ${y})`}>
      <rect x={0.06} y={0.06} width={0.88} height={0.88} rx={0.18} />
      <path d="M.32 .32l.36 .36m0 -.36l-.36 .36" />
    </g>
  ));
}

interface SceneProps {
  readonly piece: Piece;
  readonly position: Position;
  readonly obstacles: readonly Cell[];
  /** Where the piece came from, drawn faintly. */
  readonly before?: Position | undefined;
  readonly axis?: Cell | null | undefined;
  /** Adds the centre of gravity and the overlaps. */
  readonly step?: TurnStep;
}

/** The board between its walls. It is a picture only: the text beside it says the same. */
export function Scene({ piece, position, obstacles, before, axis, step }: SceneProps): ReactNode {
  const color = colorOf(piece, PIECES);
  return (
    <svg className="scene" viewBox={Object.values(VIEW).join(' ')} aria-hidden="true">
      <rect className="scene-walls" {...VIEW} />
      <rect className="scene-well" y={-MARGIN} width={COLUMNS} height={ROWS + MARGIN} />
      <path className="scene-dots" d={dotsPath(ALL_CELLS)} />
      <Polyomino cells={obstacles} color={0} />
      {before && (
        <Polyomino className="before" cells={shapeAt(piece, before).cells} color={color} />
      )}
      <Polyomino {...shapeAt(piece, position)} color={color} />
      {step && <Overlaps cells={step.overlaps} />}
      {step && (
        <path
          className="gravity-line"
          d={`M${step.centerOfGravity + 0.5} ${VIEW.y}v${VIEW.height}`}
        />
      )}
      {axis && <circle className="chosen-axis" cx={axis.x + 0.5} cy={axis.y + 0.5} r={0.62} />}
    </svg>
  );
}
