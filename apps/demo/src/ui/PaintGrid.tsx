import type { Cell } from '@minofall/engine';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { gridCells } from '../art/cells';

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface PaintGridProps {
  readonly label: string;
  /** The id of the text that explains the keys. */
  readonly describedBy: string;
  readonly columns: number;
  readonly rows: number;
  /** The CSS `inset` that lines it up with the picture under it. */
  readonly inset: string;
  /** Where Tab first lands. */
  readonly firstCell: Cell;
  isFilled(cell: Cell): boolean;
  describe?(cell: Cell): string | undefined;
  onPaint(cells: readonly Cell[], isFilled: boolean): void;
  /** Gets each key first. If it calls `preventDefault`, the grid ignores that key. */
  onKeyDown?(event: KeyboardEvent): void;
}

/** The cells after `from`, up to `to`. A fast pointer skips them between two of its events. */
function lineBetween(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / length),
  }));
}

/** Cells to draw on by pointer or keys. It is one stop for Tab: arrows go from cell to cell. */
export function PaintGrid(props: PaintGridProps): ReactNode {
  const { columns, rows, inset, isFilled, onPaint } = props;
  const [cursor, setCursor] = useState(props.firstCell);
  // A stroke draws or erases throughout, as its first cell decides.
  const stroke = useRef<{ readonly draws: boolean; readonly last: Cell } | null>(null);
  const cells = gridCells(columns, rows);

  function isInside({ x, y }: Cell): boolean {
    return x >= 0 && x < columns && y >= 0 && y < rows;
  }

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const box = currentTarget.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) / box.width) * columns),
      y: Math.floor(((clientY - box.top) / box.height) * rows),
    };
  }

  function continueStroke(event: PointerEvent): void {
    if (event.buttons !== 1) stroke.current = null;
    if (!stroke.current) return;
    const { draws, last } = stroke.current;
    const cell = cellUnder(event);
    stroke.current = { draws, last: cell };
    const changed = lineBetween(last, cell).filter(
      (one) => isInside(one) && isFilled(one) !== draws,
    );
    if (changed.length) onPaint(changed, draws);
  }

  function beginStroke(event: PointerEvent): void {
    const cell = cellUnder(event);
    stroke.current = { draws: !isFilled(cell), last: cell };
    // With capture, the stroke goes on when the pointer leaves the grid.
    event.currentTarget.setPointerCapture(event.pointerId);
    continueStroke(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    props.onKeyDown?.(event);
    const step = ARROWS[event.key];
    if (!step || event.defaultPrevented) return;
    event.preventDefault();
    const next = { x: cursor.x + step.x, y: cursor.y + step.y };
    if (!isInside(next)) return;
    if (event.shiftKey) onPaint([next], isFilled(cursor));
    event.currentTarget.querySelectorAll('button')[next.y * columns + next.x]?.focus();
  }

  return (
    <fieldset
      className="paint-grid"
      aria-label={props.label}
      aria-describedby={props.describedBy}
      style={{ gridTemplate: `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)`, inset }}
      onPointerDown={beginStroke}
      onPointerMove={continueStroke}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
      onKeyDown={onKeyDown}
    >
      {cells.map((cell) => (
        <button
          key={`${cell.x},${cell.y}`}
          type="button"
          tabIndex={cell.x === cursor.x && cell.y === cursor.y ? 0 : -1}
          aria-label={`Column ${cell.x + 1}, row ${cell.y + 1}`}
          aria-description={props.describe?.(cell)}
          aria-pressed={isFilled(cell)}
          onFocus={() => setCursor(cell)}
          // A pointer paints as it goes down, so only clicks by key or screen reader count here.
          onClick={({ detail }) => detail === 0 && onPaint([cell], !isFilled(cell))}
        />
      ))}
    </fieldset>
  );
}
