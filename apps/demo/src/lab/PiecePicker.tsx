import type { Piece } from '@minofall/engine';
import { type ReactNode, useEffect, useRef } from 'react';
import { Polyomino } from '../art/Polyomino';
import { choosePiece, PIECES, shapeAt } from './experiment';
import type { LabPartProps } from './LabBoard';
import { colorOf } from './Scene';

const ICON = { width: 5, height: 3 };

function PieceIcon({ piece }: { readonly piece: Piece }): ReactNode {
  const shape = shapeAt(piece, { x: 0, y: 0, rotation: 0 });
  const corner = `${(shape.width - ICON.width) / 2} ${(shape.height - ICON.height) / 2}`;
  return (
    <svg viewBox={`${corner} ${ICON.width} ${ICON.height}`} aria-hidden="true">
      <Polyomino {...shape} color={colorOf(piece)} />
    </svg>
  );
}

export function PiecePicker({ experiment, onChange }: LabPartProps): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  const chosen = PIECES.indexOf(experiment.piece);
  // On a narrow screen the pieces are one row that scrolls.
  useEffect(() => {
    strip.current?.children[chosen]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen]);
  return (
    <div ref={strip} className="piece-picker" role="radiogroup" aria-label="Piece">
      {PIECES.map((piece) => (
        <label key={piece.name} className="option">
          <input
            type="radio"
            name="piece"
            checked={piece === experiment.piece}
            onChange={() => onChange((now) => choosePiece(now, piece))}
          />
          <PieceIcon piece={piece} />
          {piece.name}
        </label>
      ))}
    </div>
  );
}
