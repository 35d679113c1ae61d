import type { Cell } from '@minofall/engine';
import type { KeyboardEvent, ReactNode } from 'react';
import { hasCell } from '../art/cells';
import { ARROWS, PaintGrid } from '../ui/PaintGrid';
import {
  COLUMNS,
  type Experiment,
  explain,
  move,
  paint,
  positionOf,
  ROWS,
  shapeAt,
  turn,
} from './experiment';
import { MARGIN, Scene } from './Scene';

export interface LabPartProps {
  readonly experiment: Experiment;
  onChange(change: (experiment: Experiment) => Experiment): void;
}

const INSET = [ROWS, COLUMNS].map((cells) => `${(100 * MARGIN) / (cells + 2 * MARGIN)}%`).join(' ');

/** The lab's board, on which obstacles are drawn and the piece is moved by keys. */
export function LabBoard({ experiment, onChange }: LabPartProps): ReactNode {
  const { piece, from, obstacles } = experiment;
  const position = positionOf(experiment);
  const explanation = explain(experiment);
  const pieceCells = shapeAt(piece, position).cells;

  function onPaint(cells: readonly Cell[], isObstacle: boolean): void {
    for (const cell of cells) onChange((now) => paint(now, cell, isObstacle));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (step && event.shiftKey) onChange((now) => move(now, step));
    else if (event.key.toLowerCase() === 'x') onChange((now) => turn(now, 'cw'));
    else if (event.key.toLowerCase() === 'z') onChange((now) => turn(now, 'ccw'));
    else return;
    event.preventDefault();
  }

  return (
    <div className="lab-board">
      <Scene
        piece={piece}
        position={position}
        obstacles={obstacles}
        before={explanation?.result ? from : undefined}
      />
      <PaintGrid
        label="Obstacles"
        describedBy="lab-keys"
        columns={COLUMNS}
        rows={ROWS}
        inset={INSET}
        firstCell={{ x: 0, y: 0 }}
        isFilled={(cell) => hasCell(obstacles, cell)}
        describe={(cell) => (hasCell(pieceCells, cell) ? `Piece ${piece.name}` : undefined)}
        onPaint={onPaint}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
