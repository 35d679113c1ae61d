import type { Cell } from '@minofall/engine';
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useRef,
  useState,
} from 'react';
import {
  ALL_CELLS,
  COLUMNS,
  type Experiment,
  explain,
  includes,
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

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const GRID_STYLE: CSSProperties = {
  gridTemplate: `repeat(${ROWS}, 1fr) / repeat(${COLUMNS}, 1fr)`,
  inset: [ROWS, COLUMNS].map((cells) => `${(100 * MARGIN) / (cells + 2 * MARGIN)}%`).join(' '),
};

function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell | undefined {
  const box = currentTarget.getBoundingClientRect();
  const x = Math.floor(((clientX - box.left) / box.width) * COLUMNS);
  const y = Math.floor(((clientY - box.top) / box.height) * ROWS);
  return includes(ALL_CELLS, { x, y }) ? { x, y } : undefined;
}

/** The board, with a button over each cell. It is one stop for Tab: arrows go from cell to cell. */
export function LabBoard({ experiment, onChange }: LabPartProps): ReactNode {
  const { piece, from, obstacles } = experiment;
  const position = positionOf(experiment);
  const explanation = explain(experiment);
  const pieceCells = shapeAt(piece, position).cells;
  const [cursor, setCursor] = useState<Cell>({ x: 0, y: 0 });
  // A stroke draws or erases throughout, as its first cell decides.
  const strokeDraws = useRef<boolean | null>(null);

  function paintCell(cell: Cell, isObstacle: boolean): void {
    onChange((now) => paint(now, cell, isObstacle));
  }

  function continueStroke(event: PointerEvent): void {
    const cell = cellUnder(event);
    if (event.buttons !== 1) strokeDraws.current = null;
    if (cell && strokeDraws.current !== null) paintCell(cell, strokeDraws.current);
  }

  function beginStroke(event: PointerEvent): void {
    const cell = cellUnder(event);
    strokeDraws.current = cell ? !includes(obstacles, cell) : null;
    continueStroke(event);
  }

  function moveCursor(grid: Element, step: Cell): void {
    const next = { x: cursor.x + step.x, y: cursor.y + step.y };
    if (includes(ALL_CELLS, next))
      grid.querySelectorAll('button')[next.y * COLUMNS + next.x]?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    if (step && event.shiftKey) onChange((now) => move(now, step));
    else if (step) moveCursor(event.currentTarget, step);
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
      <fieldset
        aria-label="Obstacles"
        aria-describedby="lab-keys"
        style={GRID_STYLE}
        onPointerDown={beginStroke}
        onPointerMove={continueStroke}
        onKeyDown={onKeyDown}
      >
        {ALL_CELLS.map((cell) => (
          <button
            key={`${cell.x},${cell.y}`}
            type="button"
            tabIndex={includes([cursor], cell) ? 0 : -1}
            aria-label={`Column ${cell.x + 1}, row ${cell.y + 1}`}
            aria-description={includes(pieceCells, cell) ? `Piece ${piece.name}` : undefined}
            aria-pressed={includes(obstacles, cell)}
            onFocus={() => setCursor(cell)}
            // A pointer has painted already. Only a key or a screen reader gives no click count.
            onClick={({ detail }) => detail === 0 && paintCell(cell, !includes(obstacles, cell))}
          />
        ))}
      </fieldset>
    </div>
  );
}
