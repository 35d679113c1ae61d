// All that the start screen can do without. It loads when a game is first touched or started.
import { listenToGestures } from '../../input/gestures';
import { type Cleanup, combine } from '../../session/dom';
import type { Session } from '../../session/session';
import { guardKeys } from './key-guards';
import { runOtherFeatures } from './on-demand';
import { recordScores } from './ranking';
import { followVisibility } from './visibility';

export { playLabels as labels } from '../../labels/english/play';
export { default as styles } from '../../styles/play.css?inline';
export { Counts } from './Counts';
export { runOtherCommand } from './commands';
export { Effects } from './Effects';
export { PauseScreen } from './PauseScreen';
export { patternOf } from './patterns';
export { ResultScreen } from './ResultScreen';
export { RootLayers } from './RootLayers';
export { ScoresScreen } from './ScoresScreen';
export { ScoreTable } from './ScoreTable';
export { Target } from './Target';
export { ToolbarButtons } from './ToolbarButtons';
export { TouchButtons } from './TouchButtons';

export function attach(session: Session, root: HTMLElement): Cleanup {
  if (session.isReplay) return followVisibility(session, root);
  recordScores(session);
  return combine(
    session.events.subscribe(() => recordScores(session)),
    listenToGestures(session, root),
    followVisibility(session, root),
    guardKeys(session),
    runOtherFeatures(session, root),
  );
}
