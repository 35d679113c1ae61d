import type { ReactNode } from 'react';
import { useTetris } from '../../hooks/use-tetris';
import { useLabels } from '../../hooks/use-view';
import { Previews } from '../../parts/Previews';

/** The pieces dealt, by shape. */
export function Counts(): ReactNode {
  const labels = useLabels();
  const { pieces } = useTetris((state) => state.rules);
  const dealt = useTetris((state) => state.dealt);
  return (
    <>
      <div className="minofall-label">{labels.dealt}</div>
      {pieces.map(({ name }, kind) => (
        <div key={name} className="minofall-count">
          <Previews blocks={[{ name, color: kind + 1 }]} slots={1} />
          {dealt[kind]?.toLocaleString(labels.locale)}
        </div>
      ))}
    </>
  );
}
