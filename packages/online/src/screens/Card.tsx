import { TetrisScreen, type TetrisScreenProps } from '@minofall/react';
import { keepFocusOnScreen } from '@minofall/react/internal';
import { type ReactNode, useEffect, useRef } from 'react';
import { ConnectionMark } from '../board/ConnectionMark';

interface CardProps extends TetrisScreenProps {
  /** Stands in for a `title` that is more than text. */
  readonly heading?: ReactNode;
}

/** A screen that shows the connection, and keeps focus when news from the room removes a control. */
export function Card({ heading, children, ...props }: CardProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => keepFocusOnScreen(ref.current as HTMLElement), []);
  return (
    <TetrisScreen ref={ref} {...props} className="minofall-lobby-card">
      {heading}
      <ConnectionMark />
      {children}
    </TetrisScreen>
  );
}
