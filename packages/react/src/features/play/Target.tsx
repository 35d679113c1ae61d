import type { ReactNode } from 'react';
import { useView } from '../../hooks/use-view';
import { outline } from '../../parts/board/outline';
import { useLook } from '../../parts/board/Shape';

/** Where the bot means to put the piece. */
export function Target(): ReactNode {
  const cells = useView((view) => view.target);
  const { isSquare } = useLook();
  return cells && <path className="minofall-target" d={outline(cells, isSquare)} />;
}
