import type { ReactNode } from 'react';
import { CELL } from '../../parts/board/outline';
import { useLabels, useRuntime, useScene, useScope, useStore } from '../../parts/scope';
import { screenStrings } from '../../parts/screens/strings';
import { type GestureName, nextGesture } from '../../runtime/input/touch-tips';

/** The tip of its finger is at the origin. */
const HAND = 'M-4 20V3a4 4 0 0 1 8 0v10l11 2.5a5 5 0 0 1 4 5L17 34H-1l-11-12a3.5 3.5 0 0 1 5-5z';

/** Where the finger goes. */
const TRAILS: Record<GestureName, string> = {
  move: 'M-16 2h-26l7-7m-7 7l7 7M16 2h26l-7-7m7 7l-7 7',
  turn: 'M-10 8a11 11 0 1 1 20 0M-17 7a18 18 0 1 1 34 0',
  lower: 'M-26-8v40l-7-7m7 7l7-7',
  drop: 'M-26-14v36m-7-6l7 7 7-7m-14 9l7 7 7-7',
  hold: 'M-26 32v-36m-7 6l7-7 7 7m-14-9l7-7 7 7',
};

/** How far down the well the picture is, and how far below that its words, in SVG units. */
const DEPTH = 0.3;
const WORDS_BELOW = 44;

function Tip({ gesture }: { readonly gesture: GestureName }): ReactNode {
  const labels = useLabels(screenStrings);
  const rules = useScene((scene) => scene.rules);
  const lines = useScene((scene) => scene.lines);
  const width = rules.width * CELL;
  const y = rules.height * CELL * DEPTH;
  return (
    // Each clear mounts it afresh, so that it hides again while the words for that clear show.
    <g
      key={lines}
      className="minofall-gesture-tip"
      data-gesture={gesture}
      data-waits={lines > 0 || undefined}
    >
      <g transform={`translate(${width / 2} ${y})`}>
        <path d={TRAILS[gesture]} />
        <path className="minofall-hand" d={HAND} />
      </g>
      <foreignObject y={y + WORDS_BELOW} width={width} height={5 * CELL}>
        <div>{labels[`${gesture}Gesture`]}</div>
      </foreignObject>
    </g>
  );
}

/** Shows a newcomer one gesture at a time. It lies under the stack and the piece, so it hides neither. */
export function GestureTipLayer({ children }: { readonly children: ReactNode }): ReactNode {
  const { seatIndex } = useScope();
  const { storedSettings } = useRuntime('The feature "touch"');
  const tips = useStore(storedSettings, ({ stored }) => stored.touchTips);
  const gesture = useScene(({ status, mode, countdown, outcome, rules }) => {
    const isInPlay = status === 'playing' && mode === 'manual' && !countdown && !outcome;
    return tips && isInPlay && !seatIndex && nextGesture(tips, rules);
  });
  return (
    <>
      {gesture && <Tip key={gesture} gesture={gesture} />}
      {children}
    </>
  );
}
