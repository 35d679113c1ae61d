import type { ComponentPropsWithoutRef } from 'react';
import { useTetris } from '../hooks/use-tetris';
import { usePlayFeature } from '../hooks/use-view';
import { Falling } from './board/Falling';
import { CELL, stamp } from './board/outline';
import { Stack } from './board/Stack';
import { definePart } from './part';

const RIM = 4;
const DEFAULT_CELL_PX = 24;

/** Wider than any screen: the limits that a layout sets then give the size, and keep the ratio. */
export const FILLING_WIDTH = 8000;

/** The well, the stack and the falling piece, as an `<svg>` whose cells stay square. */
export const TetrisBoard = /* @__PURE__ */ definePart<
  SVGSVGElement,
  ComponentPropsWithoutRef<'svg'>
>('TetrisBoard', 'minofall-board', ({ children, ...props }) => {
  const { width, height, fallsOnEntry } = useTetris((state) => state.rules);
  const play = usePlayFeature();
  // Such pieces are first seen with one row above the well.
  const headroom = fallsOnEntry ? CELL : 0;
  const well = { width: width * CELL + 2 * RIM, height: height * CELL + 2 * RIM };
  const rowStarts = Array.from({ length: height }, (_, y) => ({ x: 0, y }));
  return (
    <svg
      aria-hidden="true"
      viewBox={[-RIM, -RIM - headroom, well.width, well.height + headroom].join(' ')}
      width={width * DEFAULT_CELL_PX}
      {...props}
    >
      <rect
        className="minofall-well"
        x={1 - RIM}
        y={1 - RIM}
        width={well.width - 2}
        height={well.height - 2}
      />
      <path className="minofall-grid" d={stamp(rowStarts, `h${(width - 0.5) * CELL}`)} />
      <Stack />
      {play && <play.Target />}
      <Falling />
      {play && <play.Effects />}
      {children}
    </svg>
  );
});
