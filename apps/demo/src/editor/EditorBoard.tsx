import type { KeyboardEvent, ReactNode } from 'react';
import { BoardPicture } from '../puzzles/BoardPicture';
import { COLUMNS, type Puzzle, ROWS } from '../puzzles/puzzle';
import { PaintGrid } from '../ui/PaintGrid';
import { markAt, paint } from './edits';
import { BRUSHES, Palette } from './Palette';

interface EditorBoardProps {
  readonly puzzle: Puzzle;
  readonly brush: string;
  onBrush(brush: string): void;
  onChange(puzzle: Puzzle): void;
}

/** The board and its palette. A stroke that begins on the brush's own colour erases that colour. */
export function EditorBoard({ puzzle, brush, onBrush, onChange }: EditorBoardProps): ReactNode {
  function pickByDigit({ code }: KeyboardEvent): void {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const picked = [...BRUSHES.keys()][Number(digit) - 1];
    if (picked) onBrush(picked);
  }

  return (
    <div className="editor-bench">
      <div className="editor-board">
        <BoardPicture className="drawing" board={puzzle.board} columns={COLUMNS} rows={ROWS} />
        <PaintGrid
          label="Board"
          describedBy="editor-keys"
          columns={COLUMNS}
          rows={ROWS}
          inset="var(--rim)"
          firstCell={{ x: 0, y: ROWS - 1 }}
          isFilled={(cell) => markAt(puzzle, cell) === brush}
          describe={(cell) => BRUSHES.get(markAt(puzzle, cell))}
          onPaint={(cells, draws) => onChange(paint(puzzle, cells, draws ? brush : '.'))}
          onKeyDown={pickByDigit}
        />
      </div>
      <Palette brush={brush} onChange={onBrush} />
      <p id="editor-keys">
        <span className="with-touch">Tap or drag to paint, and again to erase.</span>
        <span className="with-keyboard">
          Click or drag to paint, and again to erase. Or use the arrows and <kbd>Space</kbd>;{' '}
          <kbd>Shift</kbd> paints on, and 1 to 9 pick a brush.
        </span>
      </p>
    </div>
  );
}
