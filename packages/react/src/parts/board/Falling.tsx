import type { FallingPiece } from '@minofall/engine';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTetris } from '../../hooks/use-tetris';
import { useSession } from '../../hooks/use-view';
import { outline, stamp, translation } from './outline';
import { Shape, useLook } from './Shape';

function place(element: SVGElement | null, transform: string): void {
  if (element?.getAttribute('transform') !== transform)
    element?.setAttribute('transform', transform);
}

const fallingAt = ({ x, y }: FallingPiece): string => translation(x, y);
const landingAt = ({ x, landingY }: FallingPiece): string => translation(x, landingY);

/** The piece in play and its ghost. React draws a new shape; a move only sets a transform. */
export function Falling(): ReactNode {
  const { state } = useSession();
  const pieceRef = useRef<SVGGElement>(null);
  const ghostRef = useRef<SVGPathElement>(null);
  const look = useLook();
  useTetris(({ piece }) => piece && [piece.name, piece.color, piece.rotation].join());
  const rules = useTetris(({ rules }) => rules);

  useEffect(() => {
    function follow(): void {
      const { piece } = state.get();
      if (!piece) return;
      place(pieceRef.current, fallingAt(piece));
      place(ghostRef.current, landingAt(piece));
    }
    follow();
    return state.subscribe(follow);
  }, [state]);

  const { piece } = state.get();
  if (!piece) return null;
  return (
    <>
      {rules.ghost && (
        <path
          ref={ghostRef}
          className="minofall-ghost"
          d={outline(piece.cells, look.isSquare)}
          transform={landingAt(piece)}
        />
      )}
      <g ref={pieceRef} className="minofall-falling" transform={fallingAt(piece)}>
        <Shape block={piece} cells={piece.cells} {...look} />
        <path className="minofall-axis-rim" d={stamp(piece.axes, 'h0')} />
        <path className="minofall-axis" d={stamp(piece.axes, 'h0')} />
      </g>
    </>
  );
}
