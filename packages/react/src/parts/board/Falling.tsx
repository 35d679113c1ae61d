import type { FallingPiece } from '@minofall/engine';
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { watch } from '../../runtime/store';
import { useScene, useScope, useTetris } from '../scope';
import { turningAxes } from './axes';
import { CELL, outline, stamp } from './outline';
import { Shape, useLook } from './Shape';

interface AtPieceProps {
  /** The piece as it was at the last render. */
  readonly piece: FallingPiece;
  readonly row: 'y' | 'landingY';
  readonly children: ReactNode;
}

function viewBoxOf(piece: FallingPiece, row: AtPieceProps['row']): string {
  return `${-piece.x * CELL} ${-piece[row] * CELL} 1 1`;
}

/**
 * Keeps its children at the falling piece's column and `row`, with no React render. It is a 1×1
 * `<svg>` because a new `viewBox`, unlike a new transform, makes the browser restyle nothing.
 */
function AtPiece({ piece, row, children }: AtPieceProps): ReactNode {
  const { state } = useScope().seat;
  const ref = useRef<SVGSVGElement>(null);

  useEffect(() => {
    return watch([state], () => {
      const moved = state.get().piece;
      const viewBox = moved && viewBoxOf(moved, row);
      if (viewBox && ref.current?.getAttribute('viewBox') !== viewBox) {
        ref.current?.setAttribute('viewBox', viewBox);
      }
    });
  }, [state, row]);

  return (
    <svg
      ref={ref}
      className="minofall-follower"
      aria-hidden="true"
      width={1}
      height={1}
      viewBox={viewBoxOf(piece, row)}
    >
      {children}
    </svg>
  );
}

const neverNotify = () => () => {};

/** The falling piece. It renders again for another piece or a turn, but not for a move. */
function useFallingPiece(): FallingPiece | null {
  const { state } = useScope().seat;
  // This hook decides when to render. The next one only reads the piece, also during hydration.
  useTetris(({ piece }) => piece && [piece.id, piece.name, piece.color, piece.rotation].join());
  return useSyncExternalStore(
    neverNotify,
    () => state.get().piece,
    () => state.initial.piece,
  );
}

/** The piece in play and its ghost. */
export function Falling(): ReactNode {
  const piece = useFallingPiece();
  const look = useLook();
  const rules = useScene(({ rules }) => rules);
  if (!piece) return null;
  const dots = stamp(turningAxes(piece, rules), 'h0');
  return (
    <>
      {rules.ghost && (
        <AtPiece piece={piece} row="landingY">
          {look.renderCell ? (
            <g className="minofall-ghost-cells">
              <Shape block={piece} cells={piece.cells} place="ghost" {...look} />
            </g>
          ) : (
            <path className="minofall-ghost" d={outline(piece.cells, look.isSquare)} />
          )}
        </AtPiece>
      )}
      <AtPiece piece={piece} row="y">
        <g className="minofall-falling">
          <Shape block={piece} cells={piece.cells} place="falling" {...look} />
          <path className="minofall-axis-rim" d={dots} />
          <path className="minofall-axis" d={dots} />
        </g>
      </AtPiece>
    </>
  );
}
