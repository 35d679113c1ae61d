import type { ReactNode } from 'react';
import { useTetris } from '../parts/scope';
import { useVersusLabels } from './wording';

/** The board's rim, in rows. */
const RIM = 0.2;

/** A mark for each waiting row, level with the board's rows. Those about to rise are wider. */
export function GarbageMeter(): ReactNode {
  const labels = useVersusLabels();
  const { height, fallsOnEntry } = useTetris((state) => state.rules);
  const incoming = useTetris((state) => state.incoming);
  const rising = useTetris((state) => state.rising);
  const headroom = fallsOnEntry ? 1 : 0;
  const bar = (rows: number): string => `M.5 ${height}v${-Math.min(rows, height)}`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot show rows, or two kinds of them
    <div
      className="minofall-meter"
      role="meter"
      aria-label={labels.incoming}
      aria-valuenow={incoming}
      aria-valuemax={Math.max(incoming, height)}
      aria-valuetext={labels.rowsIncoming(incoming)}
      data-incoming={incoming}
      data-rising={rising}
    >
      <svg
        aria-hidden="true"
        viewBox={`0 ${-RIM - headroom} 1 ${height + headroom + 2 * RIM}`}
        preserveAspectRatio="none"
      >
        <path className="minofall-meter-track" d={bar(height)} />
        <path className="minofall-meter-waiting" d={bar(incoming)} />
        <path className="minofall-meter-rising" d={bar(rising)} />
      </svg>
    </div>
  );
}
