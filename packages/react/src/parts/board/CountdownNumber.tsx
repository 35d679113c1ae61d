import type { ReactNode } from 'react';
import { commonStrings } from '../../languages/strings';
import { useLabels, useScene } from '../scope';
import { CELL } from './outline';

export function CountdownNumber(): ReactNode {
  const { locale } = useLabels(commonStrings);
  const count = useScene(({ status, countdown }) => (status === 'playing' ? countdown : 0));
  const { width, height } = useScene(({ rules }) => rules);
  if (!count) return null;
  return (
    <text
      // A new element plays its animation again.
      key={count}
      className="minofall-countdown"
      x={(width * CELL) / 2}
      y={(height * CELL) / 2}
      fontSize={(Math.min(width, height) * CELL) / 2}
    >
      {count.toLocaleString(locale)}
    </text>
  );
}
