import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import buttonCss from '../../parts/buttons.css?inline';
import { definePart } from '../../parts/part';
import { StyleSheet } from '../../parts/StyleSheet';
import { useButtonCaptions } from '../../parts/use-button-captions';
import touchCss from './touch.css?inline';
import { useTouchButtons } from './use-touch-buttons';

/** Buttons for a finger, shown on touch devices once a game is on. Moves repeat while held. */
export const TetrisTouchControls = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisTouchControls', 'minofall-touch', [touchCss, buttonCss], (props) => {
  const clusters = useTouchButtons();
  const captions = useButtonCaptions();
  return (
    clusters && (
      <div {...captions} {...props}>
        {clusters.flatMap(({ rows }) => rows.flat())}
      </div>
    )
  );
});

/** The same buttons in a cluster for each thumb, as `<Tetris>` lays them out. */
export function ThumbControls(): ReactNode {
  const clusters = useTouchButtons();
  const captions = useButtonCaptions();
  return (
    <>
      <StyleSheet css={touchCss} />
      <StyleSheet css={buttonCss} />
      {clusters && (
        <div className="minofall-touch minofall-thumbs" {...captions}>
          {clusters.map(({ name, rows: [upper, lower] }) => (
            <div key={name} className={`minofall-cluster minofall-cluster-${name}`}>
              <div className="minofall-cluster-row">{upper}</div>
              <div className="minofall-cluster-row">{lower}</div>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
