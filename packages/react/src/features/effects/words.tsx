import type { ReactNode } from 'react';
import { nameFeats } from '../../languages/feats';
import { featStrings, resultStrings } from '../../languages/strings';
import { CELL } from '../../parts/board/outline';
import { widthOf } from '../../parts/fit-words';
import { panelStrings } from '../../parts/panels/strings';
import { useLabels, useScene } from '../../parts/scope';
import type { Cues } from './cues';
import { BIGGEST_CLEAR } from './marks';

/** In SVG units. A clear's first line is larger by `GROWTH` for each row, and so is a long combo's. */
const FONT_SIZE = 13;
const GROWTH = 3;
const LINE_HEIGHT = 1.15;
/** Keeps the words off the next piece's ghost. */
const CLEARANCE_ROWS = 3.5;
/** How much wider bold letters are than plain ones. */
const BOLD = 1.15;

/** The size at which a line fits across the well. */
function fitting(text: string, size: number, columns: number): number {
  return Math.min(size, (columns * CELL) / (widthOf(text) * BOLD));
}

/** Names a clear, a spin or a combo, with its points, in the clear space above the stack. */
export function Praise({ lock, count, top }: NonNullable<Cues['praise']>): ReactNode {
  const labels = useLabels(featStrings);
  const { rowsCleared } = useLabels(resultStrings);
  const width = useScene(({ rules }) => rules.width);
  const isCountNamed = count < 2 || lock?.feats.includes('fourRows');
  const texts = lock
    ? [
        ...nameFeats(labels, lock),
        ...(isCountNamed ? [] : [rowsCleared(count, 0)]),
        ...(lock.points ? [`+${lock.points.toLocaleString(labels.locale)}`] : []),
      ]
    : [labels.stackReset];
  const combo = lock?.feats.includes('combo') ? lock.combo : 0;
  const weight = Math.min(Math.max(count, combo, lock?.feats.length ? 2 : 1), BIGGEST_CLEAR);
  const lines = texts.map((text, index) => ({
    text,
    size: fitting(text, FONT_SIZE + (index ? 1 : weight) * GROWTH, width),
  }));
  const heightOf = (some: typeof lines): number =>
    some.reduce((sum, { size }) => sum + size * LINE_HEIGHT, 0);
  const first = Math.max(0, (top - CLEARANCE_ROWS) * CELL - heightOf(lines));
  return (
    <g className="minofall-feats" data-weight={weight}>
      {lines.map(({ text, size }, index) => (
        <text
          key={text}
          x={(width * CELL) / 2}
          y={first + heightOf(lines.slice(0, index + 1))}
          fontSize={size}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

/** The new level's name, and arrows that sweep up the well. */
export function LevelUp({ level }: NonNullable<Cues['level']>): ReactNode {
  const labels = useLabels(panelStrings);
  const { width, height, levelName } = useScene(({ rules }) => rules);
  const text = `${labels[levelName]} ${level.toLocaleString(labels.locale)}`;
  const half = (width * CELL) / 2;
  const arrowAt = (y: number): string => `M0 ${y * CELL}l${half} ${-2 * CELL} ${half} ${2 * CELL}`;
  return (
    <>
      <path className="minofall-sweep" d={[-4, -2, 0].map((y) => arrowAt(height + y)).join('')} />
      <text
        className="minofall-feats minofall-level-up"
        x={half}
        y={(height * CELL) / 4}
        fontSize={fitting(text, 2 * FONT_SIZE, width)}
      >
        {text}
      </text>
    </>
  );
}
