import { TetrisBoard, TetrisCore, TetrisOverlay, useTetris } from '@minofall/react';
import { keyboard, speech, type TetrisFeature, touch } from '@minofall/react/features';
import type { ReactNode } from 'react';

interface VibrationProps {
  /** How long each cleared row vibrates, in milliseconds. */
  buzzPerRow?: number | undefined;
}

function Invitation(): ReactNode {
  const lines = useTetris((state) => state.lines);
  return <p>{lines ? `Rows felt: ${lines}` : 'Clear a row to feel it.'}</p>;
}

/** For a device that cannot vibrate, such as a desktop. */
function shake(root: HTMLElement, duration: number): void {
  if (matchMedia('(prefers-reduced-motion)').matches) return;
  root.animate({ translate: ['0', '-6px', '6px', '-6px', '6px', '0'] }, duration);
}

export const vibration: TetrisFeature<VibrationProps> = {
  name: 'vibration',
  props: {
    buzzPerRow(name, value) {
      if (typeof value === 'number' && value >= 0) return;
      throw new RangeError(`${name} must be 0 or more milliseconds, not ${value}.`);
    },
  },
  attach: (runtime) => (root) =>
    runtime.events.subscribe((event) => {
      if (event.type !== 'lineClear') return;
      const { buzzPerRow = 80 } = runtime.config.newestProps();
      navigator.vibrate?.(event.count * buzzPerRow);
      shake(root, event.count * buzzPerRow);
    }),
  Part: Invitation,
};

export function Vibration(): ReactNode {
  return (
    <TetrisCore
      features={[keyboard, touch, speech, vibration]}
      buzzPerRow={150}
      board={Array(6).fill('####..####')}
      queue={['O', 'O', 'O']}
      menu={false}
      style={{
        display: 'grid',
        justifyItems: 'center',
        maxWidth: 340,
        margin: 'auto',
        padding: 16,
      }}
    >
      <TetrisBoard width={200} />
      <TetrisOverlay />
    </TetrisCore>
  );
}
