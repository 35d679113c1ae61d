import type { Cell, LineClearEvent, LockEvent } from '@minofall/engine';
import { type ReactNode, useState } from 'react';
import { nameFeats } from '../../languages/labels';
import { featStrings } from '../../languages/strings';
import { useConfig, useEvents, useLabels, useTetris } from '../scope';
import { CELL } from './outline';

const TEXT_LINE = 1.1 * CELL;
const LONGEST_TRAIL_ROWS = 5;
/** After these, the board that an effect belongs to is gone. */
const ERASING_EVENTS = ['replace', 'undo', 'stackReset'];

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

/** A lock or a top out that is worth showing. */
interface Highlight {
  /** Counts the highlights, so that each plays its animation. */
  readonly id: number;
  /** A top out that empties the stack has none. */
  readonly lock?: LockEvent;
  /** The rows that are gone already. */
  readonly rows: readonly number[];
}

/** Cleared rows and named feats. CSS fades them over a board that has already moved on. */
function Highlights({ hasText }: { readonly hasText: boolean }): ReactNode {
  const labels = useLabels(featStrings);
  const { width, height } = useTetris(({ rules }) => rules);
  const [highlight, setHighlight] = useState<Highlight>();

  useEvents(() => {
    let lock: LockEvent;
    let id = 0;
    return (event) => {
      if (ERASING_EVENTS.includes(event.type)) setHighlight(undefined);
      if (event.type === 'lock') lock = event;
      if (event.type === 'lock' && lock.feats.length) setHighlight({ id: ++id, lock, rows: [] });
      if (event.type === 'lineClear') {
        setHighlight({ id: ++id, lock, rows: event.delay ? [] : event.rows });
      }
      if (event.type === 'stackReset') setHighlight({ id: ++id, rows: [] });
    };
  });

  if (!highlight) return null;
  const { id, lock } = highlight;
  const rows = lock ? highlight.rows : [...Array(height).keys()];
  const texts = lock
    ? [...nameFeats(labels, lock), `+${lock.points.toLocaleString(labels.locale)}`]
    : [labels.stackReset];
  const row = lock ? Math.min(...lock.cells.map((cell) => cell.y)) : height / 2;
  const textTop = Math.max(2 * CELL, row * CELL - texts.length * TEXT_LINE);
  return (
    <g key={id}>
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

/**
 * Marks the rows of a clear delay, and wipes them away over its length. After a load or a seek
 * nothing tells how much of the delay is left, so the rows are only marked.
 */
function ClearingRows(): ReactNode {
  const width = useTetris(({ rules }) => rules.width) * CELL;
  const rows = useTetris(({ clearingRows }) => clearingRows);
  const [clear, setClear] = useState<LineClearEvent>();
  useEvents(() => (event) => {
    if (ERASING_EVENTS.includes(event.type)) setClear(undefined);
    if (event.type === 'lineClear' && event.delay) setClear(event);
  });

  if (!rows.length) return null;
  const path = rows.map((y) => `M0 ${y * CELL}h${width}v${CELL}H0z`).join('');
  const duration = clear?.rows.join() === rows.join() && clear.delay;
  return (
    <>
      <path className="minofall-clearing" d={path} />
      {duration && (
        <path
          className="minofall-wipe"
          d={path}
          // A content policy may forbid a `style`. Hosts test in jsdom, which has no animations.
          ref={(wipe) => wipe?.getAnimations?.()[0]?.effect?.updateTiming({ duration })}
        />
      )}
    </>
  );
}

/** An unattended game shows only its cleared rows, as the rest would repaint it in most frames. */
export function Effects(): ReactNode {
  const hasEffects = useConfig(({ isUnattended }) => !isUnattended);
  return (
    <>
      {hasEffects && <DropTrail />}
      <ClearingRows />
      <Highlights hasText={hasEffects} />
    </>
  );
}
