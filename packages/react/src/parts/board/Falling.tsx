import type { ReactNode } from 'react';
import { useTetris } from '../../hooks/use-tetris';
import { useSession } from '../../hooks/use-view';
import { Follower } from './Follower';
import { outline, stamp } from './outline';
import { Shape, useLook } from './Shape';

/** The piece in play and its ghost. React draws a new shape, but not a move. */
export function Falling(): ReactNode {
  const { piece } = useSession().state.get();
  const look = useLook();
  useTetris(({ piece }) => piece && [piece.name, piece.color, piece.rotation].join());
  const rules = useTetris(({ rules }) => rules);
  if (!piece) return null;
  return (
    <>
      {rules.ghost && (
        <Follower row="landingY">
          <path className="minofall-ghost" d={outline(piece.cells, look.isSquare)} />
        </Follower>
      )}
      <Follower row="y">
        <g className="minofall-falling">
          <Shape block={piece} cells={piece.cells} {...look} />
          <path className="minofall-axis-rim" d={stamp(piece.axes, 'h0')} />
          <path className="minofall-axis" d={stamp(piece.axes, 'h0')} />
        </g>
      </Follower>
    </>
  );
}
