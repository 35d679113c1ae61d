// All that the start screen can do without. It loads when a game is first touched or started.
import { listenToGestures } from '../../input/gestures';
import { type Cleanup, combine } from '../../session/dom';
import type { Session } from '../../session/session';
import { announce } from './announcements';
import { recordScores } from './ranking';

export { playLabels as labels } from '../../labels/english/play';
export { default as styles } from '../../styles/play.css?inline';
export { BossScreen } from './BossScreen';
export { Effects } from './Effects';
export { PauseScreen } from './PauseScreen';
export { ResultScreen } from './ResultScreen';
export { ScoresScreen } from './ScoresScreen';
export { ScoreTable } from './ScoreTable';
export { ToolbarButtons } from './ToolbarButtons';
export { TouchButtons } from './TouchButtons';

export function attach(session: Session, root: HTMLElement): Cleanup {
  if (session.isReplay) return combine();
  recordScores(session);
  return combine(
    session.events.subscribe(() => recordScores(session)),
    listenToGestures(session, root),
    announce(session, root),
  );
}
