import { type ReactNode, useEffect, useRef } from 'react';
import { useSession } from '../../hooks/use-view';
import { CELL } from './outline';

interface FollowerProps {
  readonly row: 'y' | 'landingY';
  readonly children: ReactNode;
}

/**
 * Keeps its children at the falling piece's column and `row`, with no React render. It is a 1×1
 * `<svg>` because a new `viewBox`, unlike a new transform, makes the browser restyle nothing.
 */
export function Follower({ row, children }: FollowerProps): ReactNode {
  const { state } = useSession();
  const ref = useRef<SVGSVGElement>(null);

  function viewBox(): string {
    const { piece } = state.get();
    const place = piece ?? { x: 0, y: 0, landingY: 0 };
    return `${-place.x * CELL} ${-place[row] * CELL} 1 1`;
  }

  useEffect(() => {
    function follow(): void {
      const wanted = viewBox();
      if (ref.current?.getAttribute('viewBox') !== wanted) {
        ref.current?.setAttribute('viewBox', wanted);
      }
    }
    follow();
    return state.subscribe(follow);
  }, [state, row]);

  return (
    <svg
      ref={ref}
      className="minofall-follower"
      aria-hidden="true"
      width={1}
      height={1}
      viewBox={viewBox()}
    >
      {children}
    </svg>
  );
}
