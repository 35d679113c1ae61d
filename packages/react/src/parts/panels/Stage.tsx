import type { ReactNode } from 'react';
import { commonStrings } from '../../languages/strings';
import { isTimed } from '../../runtime/goals';
import { TetrisBoard } from '../board/TetrisBoard';
import { TetrisGarbageMeter } from '../board/TetrisGarbageMeter';
import { headroomOf } from '../board/view-box';
import { joinClasses } from '../part';
import { useReadable } from '../readable';
import { StyleSheet } from '../StyleSheet';
import { useConfig, useLabels, useScene } from '../scope';
import { TetrisClock, TetrisProgress } from './goal-panels';
import { TetrisDealt, TetrisHold, TetrisNext, TetrisStats } from './panels';
import stageCss from './stage/stage.css?inline';

/** Wider than any screen, so that the layout's own limits give the size and keep the ratio. */
export const FILLING_WIDTH = 8000;
/** A board that is wider than this for its height has no room for controls at its sides. */
const SLIM_RATIO = 0.8;

interface StageProps {
  readonly className?: string;
  readonly overlay?: ReactNode;
  /** Goes under the hold panel where there is a column for it. */
  readonly aside?: ReactNode;
  /** Touch buttons, which keep to the corners of the box. */
  readonly thumbs?: ReactNode;
  readonly children?: ReactNode;
}

/** The clock and the progress, in a game that has a goal or a limit. */
function GoalBar(): ReactNode {
  const hasClock = useScene(isTimed);
  const measures = useScene(
    ({ goal, limit }) => Object.keys(goal ?? {}).length + (limit?.pieces ? 1 : 0),
  );
  const figures = measures + (hasClock ? 1 : 0);
  if (!figures) return null;
  return (
    <div className={joinClasses('minofall-goal-bar', figures > 2 && 'minofall-stacked')}>
      {hasClock && <TetrisClock />}
      <TetrisProgress />
    </div>
  );
}

/** The box that a layout measures itself against, with the screens and touch buttons over it. */
export function StageBox({ className, overlay, thumbs, children }: StageProps): ReactNode {
  const rules = useScene((scene) => scene.rules);
  const isSlim = rules.width / (rules.height + headroomOf(rules)) <= SLIM_RATIO;
  const hasThumbs = useConfig(({ settings }) => !!thumbs && settings.touchButtons);
  const traits = [isSlim && 'minofall-slim', hasThumbs && 'minofall-with-thumbs'];
  return (
    <div className={joinClasses('minofall-stage', ...traits, className)}>
      <StyleSheet css={stageCss} />

      {overlay}
      <div className="minofall-room">{children}</div>
      {thumbs}
    </div>
  );
}

/** The board with its panels around it, as the presets with one board lay them out. */
export function Stage({ className, overlay, aside, thumbs, children }: StageProps): ReactNode {
  const readable = useReadable(useLabels(commonStrings).panels);
  return (
    <StageBox overlay={overlay} thumbs={thumbs}>
      <div className={joinClasses('minofall-layout', className)} {...readable}>
        <GoalBar />
        <div className="minofall-middle">
          <TetrisGarbageMeter />
          <TetrisBoard width={FILLING_WIDTH} />
        </div>
        <TetrisNext />
        <TetrisStats />
        <div className="minofall-aside">
          <div className="minofall-extras">
            <TetrisHold />
            <TetrisDealt />
          </div>
          {aside}
        </div>
        {children}
      </div>
    </StageBox>
  );
}
