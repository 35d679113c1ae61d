import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import { definePart } from '../../parts/part';
import { useTouchButtons } from './use-touch-buttons';

/** Buttons for a finger, shown on touch devices once a game is on. Moves repeat while held. */
export const TetrisTouchControls = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisTouchControls', 'minofall-touch', (props) => {
  const clusters = useTouchButtons();
  return clusters && <div {...props}>{clusters.flatMap(({ rows }) => rows.flat())}</div>;
});

/** The same buttons in a cluster for each thumb, as `<Tetris>` lays them out. */
export function ThumbControls(): ReactNode {
  const clusters = useTouchButtons();
  if (!clusters) return null;
  return (
    <div className="minofall-touch minofall-thumbs">
      {clusters.map(({ name, rows: [upper, lower] }) => (
        <div key={name} className={`minofall-cluster minofall-cluster-${name}`}>
          <div className="minofall-cluster-row">{upper}</div>
          <div className="minofall-cluster-row">{lower}</div>
        </div>
      ))}
    </div>
  );
}
