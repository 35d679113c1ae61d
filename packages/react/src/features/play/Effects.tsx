import type { LineClearEvent, LockEvent } from '@minofall/engine';
import { type ReactNode, useState } from 'react';
import { useTetris } from '../../hooks/use-tetris';
import { useEvents, useLabels, useSession, useView } from '../../hooks/use-view';
import { nameFeats } from '../../labels/feats';
import { CELL } from '../../parts/board/outline';
import { DropTrail } from './DropTrail';

const TEXT_LINE = 1.1 * CELL;

/** A lock that is worth showing. */
interface Highlight {
  readonly lock: LockEvent;
  readonly rows: LineClearEvent['rows'];
}

/** Cleared rows and named feats. CSS fades them over a board that has already moved on. */
function Highlights({ hasText }: { readonly hasText: boolean }): ReactNode {
  const labels = useLabels();
  const { width } = useSession().state.get().rules;
  const [highlight, setHighlight] = useState<Highlight>();

  useEvents(() => {
    let lock: LockEvent;
    return (event) => {
      if (event.type === 'start') setHighlight(undefined);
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

/** An attract game shows only its cleared rows: the rest would repaint it in most frames. */
export function Effects(): ReactNode {
  const isAuto = useTetris(({ mode }) => mode === 'auto');
  const isLively = useView(({ options }) => !(options.attract && isAuto));
  return (
    <>
      {isLively && <DropTrail />}
      <Highlights hasText={isLively} />
    </>
  );
}
