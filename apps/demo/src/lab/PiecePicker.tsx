import { type ReactNode, useEffect, useRef } from 'react';
import { colorOf, PieceIcon } from '../art/PieceIcon';
import { choosePiece, PIECES } from './experiment';
import type { LabPartProps } from './LabBoard';

export function PiecePicker({ experiment, onChange }: LabPartProps): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  const chosen = PIECES.indexOf(experiment.piece);
  // On a narrow screen the pieces are one row that scrolls. `scrollIntoView` would move the page too.
  useEffect(() => {
    const frame = strip.current?.getBoundingClientRect();
    const option = strip.current?.children[chosen]?.getBoundingClientRect();
    if (!frame || !option) return;
    const hidden = Math.min(0, option.left - frame.left) + Math.max(0, option.right - frame.right);
    strip.current?.scrollBy({ left: hidden });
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
          <PieceIcon piece={piece} color={colorOf(piece, PIECES)} />
          {piece.name}
        </label>
      ))}
    </div>
  );
}
