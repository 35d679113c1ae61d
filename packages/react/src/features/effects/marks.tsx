// The shapes of the effects. Each is as few elements as it can be, since every one is animated.
import type { Cell } from '@minofall/engine';
import type { ReactNode } from 'react';
import { bands, CELL, outline, stamp } from '../../parts/board/outline';
import { paletteColorOf, useLook } from '../../parts/board/Shape';
import { RIM } from '../../parts/board/view-box';
import { useScene } from '../../parts/scope';
import { isInDanger } from '../../runtime/danger';
import type { Cues } from './cues';

type PropsOf<Name extends keyof Cues> = NonNullable<Cues[Name]>;

const LONGEST_TRAIL_ROWS = 6;
/** A clear of more rows looks as one of this many does. */
export const BIGGEST_CLEAR = 4;

/** Shows where a dropped piece came from, since it arrives at once. */
export function Trail({ lock: { cells, piece }, fall }: PropsOf<'landing'>): ReactNode {
  if (!fall) return null;
  const tops = cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y < cell.y));
  const length = Math.min(fall, LONGEST_TRAIL_ROWS) * CELL;
  return (
    <g data-color={paletteColorOf(piece)}>
      <path className="minofall-trail" d={stamp(tops, `v${-length}`)} />
    </g>
  );
}

/** The edge of the falling piece stays for a moment where it has locked. */
export function Landing({ lock }: PropsOf<'landing'>): ReactNode {
  return <path className="minofall-landing" d={outline(lock.cells, useLook().isSquare)} />;
}

/** A fixed scatter from -0.5 to 0.5, by the golden ratio, so that sparks stand in no line. */
const scatter = (index: number): number => ((index * 0.618) % 1) - 0.5;

/** Light where the rows were, and sparks: one more colour of them for each row. */
export function Cleared(props: PropsOf<'clear'> & { readonly hasSparks: boolean }): ReactNode {
  const { lock, rows, mayFlash, hasSparks } = props;
  const width = useScene(({ rules }) => rules.width);
  const sparksIn = (y: number): Cell[] =>
    Array.from({ length: width }, (_, x) => ({
      x: x + scatter(x + y),
      y: y + 2 * scatter(x * x + y),
    }));
  return (
    <g className="minofall-clear">
      {mayFlash && <path className="minofall-cleared" d={bands(rows, width)} />}
      {hasSparks &&
        lock &&
        rows.slice(0, BIGGEST_CLEAR).map((y, index) => (
          <g key={y} data-color={paletteColorOf({ color: lock.piece.color + 2 * index })}>
            <path className="minofall-sparks" d={stamp(sparksIn(y), 'h0')} />
          </g>
        ))}
    </g>
  );
}

function middleOf(cells: readonly Cell[], axis: keyof Cell): number {
  const places = cells.map((cell) => cell[axis]);
  return ((Math.min(...places) + Math.max(...places) + 1) / 2) * CELL;
}

export function Spin({ cells }: PropsOf<'spin'>): ReactNode {
  const [cx, cy] = [middleOf(cells, 'x'), middleOf(cells, 'y')];
  return <circle className="minofall-spin" cx={cx} cy={cy} r={2 * CELL} pathLength={12} />;
}

/** The turned piece where it did not fit, with an arrow if it was pushed out of there. */
export function Turn({ cells, push }: PropsOf<'turn'>): ReactNode {
  const swung = outline(cells, useLook().isSquare);
  const top = Math.min(...cells.map(({ y }) => y));
  const way = Math.sign(push);
  const from = `M${middleOf(cells, 'x')} ${(top - 0.4) * CELL}`;
  const arrow = `${from}h${push * CELL}m${-4 * way}-4l${4 * way} 4 ${-4 * way} 4`;
  return (
    <g className="minofall-turn" data-result={push ? 'pushed' : 'refused'}>
      <path className="minofall-swung-casing" d={swung} />
      <path className="minofall-swung" d={swung} />
      {push !== 0 && <path d={arrow} />}
    </g>
  );
}

/** The well's edge, in the colour of a warning. */
export function Rim({ className }: { readonly className: string }): ReactNode {
  const { width, height } = useScene(({ rules }) => rules);
  const inset = RIM / 2;
  const size = { width: width * CELL + RIM, height: height * CELL + RIM };
  return <rect className={`minofall-rim ${className}`} x={-inset} y={-inset} {...size} />;
}

export function Danger(): ReactNode {
  return useScene(isInDanger) && <Rim className="minofall-danger" />;
}
