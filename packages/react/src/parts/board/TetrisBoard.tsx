import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import { definePart } from '../part';
import { StyleSheet } from '../StyleSheet';
import { useIsBoardHidden, useScene, useScope, useStore } from '../scope';
import boardCss from './board.css?inline';
import { ClearingRows } from './ClearingRows';
import { CountdownNumber } from './CountdownNumber';
import { Falling } from './Falling';
import { CELL, outline, stamp } from './outline';
import { useLook } from './Shape';
import { Stack } from './Stack';
import { RIM, verticalExtent } from './view-box';

const DEFAULT_CELL_PX = 24;

/** Where the bot means to put the piece. */
function Target(): ReactNode {
  const cells = useStore(useScope().seat.advice, ({ target }) => target);
  const { isSquare } = useLook();
  return cells && <path className="minofall-target" d={outline(cells, isSquare)} />;
}

/** The stack inside the layers of the features. The piece in play is drawn over them all. */
function LayeredStack(): ReactNode {
  return useScope().features.reduce<ReactNode>(
    (inner, { BoardLayer }) => (BoardLayer ? <BoardLayer>{inner}</BoardLayer> : inner),
    <Stack />,
  );
}

/** The well, the stack and the falling piece, as an `<svg>` whose cells stay square. */
export const TetrisBoard = /* @__PURE__ */ definePart<
  SVGSVGElement,
  ComponentPropsWithoutRef<'svg'>
>('TetrisBoard', 'minofall-board', [boardCss], ({ children, ...props }) => {
  const rules = useScene((scene) => scene.rules);
  const { width, height } = rules;
  const isHidden = useIsBoardHidden();
  const { top, length } = verticalExtent(rules);
  const well = { width: width * CELL + 2 * RIM, height: height * CELL + 2 * RIM };
  const rowStarts = Array.from({ length: height }, (_, y) => ({ x: 0, y }));
  const { features } = useScope();
  return (
    <>
      {features.map(({ name, boardCss: css }) => css && <StyleSheet key={name} css={css} />)}
      <svg
        aria-hidden="true"
        viewBox={[-RIM, top, well.width, length].join(' ')}
        width={width * DEFAULT_CELL_PX}
        {...props}
      >
        {/* One row is only a glimpse of a piece. In more, a piece moves between the walls. */}
        {top < -RIM - CELL && (
          <path className="minofall-headroom" d={`M${1 - RIM} 0V${top + 1}h${well.width - 2}V0`} />
        )}
        <rect
          className="minofall-well"
          x={1 - RIM}
          y={1 - RIM}
          width={well.width - 2}
          height={well.height - 2}
        />
        <path className="minofall-grid" d={stamp(rowStarts, `h${(width - 0.5) * CELL}`)} />
        {!isHidden && (
          <>
            <LayeredStack />
            <ClearingRows />
            <Target />
            <Falling />
          </>
        )}
        <CountdownNumber />
        {children}
      </svg>
    </>
  );
});
