import type { ReactNode } from 'react';
import { TetrisBoard } from '../board/TetrisBoard';
import { joinClasses } from '../parts/part';
import { useTetris } from '../parts/scope';
import { isTimed } from '../runtime/goals';
import { TetrisClock, TetrisProgress } from './goal-panels';
import { TetrisDealt, TetrisHold, TetrisNext, TetrisStats } from './panels';

/** Wider than any screen, so that the layout's own limits give the size and keep the ratio. */
const FILLING_WIDTH = 8000;

interface StageProps {
  readonly className?: string;
  readonly overlay: ReactNode;
  /** Goes under the figures. */
  readonly toolbar?: ReactNode;
  readonly children: ReactNode;
}

/** The board with its panels around it, as `<Tetris>` and `<TetrisReplay>` lay them out. */
export function Stage({ className, overlay, toolbar, children }: StageProps): ReactNode {
  const hasClock = useTetris(isTimed);
  return (
    <div className="minofall-stage">
      {overlay}
      <div className={joinClasses('minofall-layout', className)}>
        <div className="minofall-extras">
          {hasClock && <TetrisClock />}
          <TetrisProgress />
          <TetrisHold />
          <TetrisDealt />
        </div>
        <div className="minofall-middle">
          <TetrisBoard width={FILLING_WIDTH} />
        </div>
        <div className="minofall-side">
          <TetrisNext />
          <TetrisStats />
          {toolbar}
        </div>
        {children}
      </div>
    </div>
  );
}
