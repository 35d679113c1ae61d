import type { ReactNode } from 'react';
import { useVersusLabels } from '../../presets/versus/wording';
import { StyleSheet } from '../StyleSheet';
import { useTetris } from '../scope';
import meterCss from './meter.css?inline';
import { CELL } from './outline';
import { verticalExtent } from './view-box';

/** A mark for each waiting row, level with the board's rows. Those about to rise are wider. */
export function GarbageMeter(): ReactNode {
  const labels = useVersusLabels();
  const rules = useTetris((state) => state.rules);
  const { height } = rules;
  // With no piece left to lock, nothing will rise.
  const incoming = useTetris((state) => (state.piece ? state.incoming : 0));
  const rising = useTetris((state) => (state.piece ? state.rising : 0));
  const { top, length } = verticalExtent(rules);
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
      <StyleSheet css={meterCss} />

      <svg
        aria-hidden="true"
        viewBox={`0 ${top / CELL} 1 ${length / CELL}`}
        preserveAspectRatio="none"
      >
        <path className="minofall-meter-track" d={bar(height)} />
        <path className="minofall-meter-waiting" d={bar(incoming)} />
        <path className="minofall-meter-rising" d={bar(rising)} />
      </svg>
    </div>
  );
}
