import type { Cell, LineClearEvent, LockEvent } from '@minofall/engine';
import { type ReactNode, useState } from 'react';
import { nameFeats } from '../../languages/labels';
import { featStrings } from '../../languages/strings';
import { useConfig, useEvents, useLabels, useTetris } from '../scope';
import { CELL } from './outline';

const TEXT_LINE = 1.1 * CELL;
const LONGEST_TRAIL_ROWS = 5;
/** After these, the board that an effect belongs to is gone. */
const ERASING_EVENTS = ['replace', 'undo'];

/** A line above each column of a piece, as long as the drop or as the longest trail. */
function trailAbove(cells: readonly Cell[], rows: number): string {
  const tops = cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y < cell.y));
  const length = Math.min(rows, LONGEST_TRAIL_ROWS) * CELL;
  return tops.map(({ x, y }) => `M${(x + 0.5) * CELL} ${y * CELL}v${-length}`).join('');
}

/** Shows where a dropped piece came from, since it arrives at once. */
function DropTrail(): ReactNode {
  const [trail, setTrail] = useState<{ id: number; path: string }>();
  useEvents(() => {
    let rows = 0;
    return (event) => {
      if (event.type === 'hardDrop') rows = event.rows;
      if (ERASING_EVENTS.includes(event.type) || event.type === 'lineClear') setTrail(undefined);
      if (event.type === 'lock' && event.cause === 'hardDrop') {
        setTrail({ id: event.piece.id, path: trailAbove(event.cells, rows) });
      }
    };
  });
  return trail && <path key={trail.id} className="minofall-trail" d={trail.path} />;
}

/** A lock that is worth showing. */
interface Highlight {
  readonly lock: LockEvent;
  readonly rows: LineClearEvent['rows'];
}

/** Cleared rows and named feats. CSS fades them over a board that has already moved on. */
function Highlights({ hasText }: { readonly hasText: boolean }): ReactNode {
  const labels = useLabels(featStrings);
  const width = useTetris(({ rules }) => rules.width);
  const [highlight, setHighlight] = useState<Highlight>();

  useEvents(() => {
    let lock: LockEvent;
    return (event) => {
      if (ERASING_EVENTS.includes(event.type)) setHighlight(undefined);
      if (event.type === 'lock') lock = event;
      if (event.type === 'lock' && lock.feats.length) setHighlight({ lock, rows: [] });
      if (event.type === 'lineClear') setHighlight({ lock, rows: event.rows });
    };
  });

  if (!highlight) return null;
  const { lock, rows } = highlight;
  const texts = [...nameFeats(labels, lock), `+${lock.points.toLocaleString(labels.locale)}`];
  const lockTop = Math.min(...lock.cells.map((cell) => cell.y)) * CELL;
  const textTop = Math.max(2 * CELL, lockTop - texts.length * TEXT_LINE);
  return (
    <g key={lock.piece.id}>
      {rows.map((y) => (
        <rect
          key={y}
          className="minofall-cleared"
          y={y * CELL}
          width={width * CELL}
          height={CELL}
        />
      ))}
      {hasText && (
        <g className="minofall-feats">
          {texts.map((text, line) => (
            <text key={text} x={(width * CELL) / 2} y={textTop + line * TEXT_LINE}>
              {text}
            </text>
          ))}
        </g>
      )}
    </g>
  );
}

/** An unattended game shows only its cleared rows, as the rest would repaint it in most frames. */
export function Effects(): ReactNode {
  const hasEffects = useConfig(({ isUnattended }) => !isUnattended);
  return (
    <>
      {hasEffects && <DropTrail />}
      <Highlights hasText={hasEffects} />
    </>
  );
}
