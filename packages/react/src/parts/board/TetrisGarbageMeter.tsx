import type { ComponentPropsWithoutRef } from 'react';
import { definePart } from '../part';
import { useLabels, useScene, useScope } from '../scope';
import meterCss from './meter.css?inline';
import { CELL } from './outline';
import { meterStrings } from './strings';
import { verticalExtent } from './view-box';

/**
 * A mark for each waiting row of garbage, level with the board's rows. Those about to rise are wider.
 * Renders nothing outside a match.
 */
export const TetrisGarbageMeter = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisGarbageMeter', 'minofall-meter', [meterCss], (props) => {
  const labels = useLabels(meterStrings).versus;
  const { seat } = useScope();
  const hasGarbage = useScene(() => seat.source.settings.garbage);
  const rules = useScene((scene) => scene.rules);
  const { height } = rules;
  // Once the game is over, nothing will rise.
  const incoming = useScene((scene) => (scene.outcome ? 0 : scene.incoming));
  const rising = useScene((scene) => (scene.outcome ? 0 : scene.rising));
  const { top, length } = verticalExtent(rules);
  const bar = (rows: number): string => `M.5 ${height}v${-Math.min(rows, height)}`;
  if (!hasGarbage) return null;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot show rows, or two kinds of them
    <div
      role="meter"
      aria-label={labels.incoming}
      aria-valuenow={incoming}
      aria-valuemax={Math.max(incoming, height)}
      aria-valuetext={labels.rowsIncoming(incoming)}
      data-incoming={incoming}
      data-rising={rising}
      {...props}
    >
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
});
