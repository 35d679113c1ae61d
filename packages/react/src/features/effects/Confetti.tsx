import { type ReactNode, useEffect, useState } from 'react';
import { outline } from '../../parts/board/outline';
import { paletteColorOf, useLook } from '../../parts/board/Shape';
import { StyleSheet } from '../../parts/StyleSheet';
import { useConfig, useRuntime, useScene } from '../../parts/scope';
import { effectsOf } from '../../runtime/config';
import confettiCss from './confetti.css?inline';

const PIECES = 36;
/** In degrees. Things that are this far apart never line up. */
const GOLDEN_ANGLE = 137.5;

/** The game's own pieces. Each flies along its own x axis, so its scale also sets how far. */
function Burst({ onEnd }: { onEnd(): void }): ReactNode {
  const { pieces } = useScene(({ rules }) => rules);
  const { isSquare } = useLook();
  const thrown = Array.from({ length: PIECES }, (_, index) => ({
    cells: pieces[index % pieces.length]?.shapes[0]?.cells ?? [],
    color: paletteColorOf({ color: index + 1 }),
    transform: `rotate(${index * GOLDEN_ANGLE}) scale(${0.25 + (0.4 * index) / PIECES})`,
  }));
  return (
    <div className="minofall-confetti" aria-hidden="true">
      <StyleSheet css={confettiCss} />
      <svg
        viewBox="-400 -300 800 800"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
        onAnimationEnd={onEnd}
      >
        {thrown.map(({ cells, color, transform }) => (
          <g key={transform} data-color={color} transform={transform}>
            <path d={outline(cells, isSquare)} />
          </g>
        ))}
      </svg>
    </div>
  );
}

/** Throws pieces over the screen for a win or a personal best. */
export function Confetti(): ReactNode {
  const { events } = useRuntime();
  const isFull = useConfig((config) => effectsOf(config) === 'full');
  const [isThrown, setThrown] = useState(false);
  useEffect(
    () =>
      events.subscribe(({ type }) => {
        if (type === 'moment') setThrown(true);
        if (type === 'start' || type === 'quit' || type === 'undo') setThrown(false);
      }),
    [events],
  );
  return isFull && isThrown && <Burst onEnd={() => setThrown(false)} />;
}
