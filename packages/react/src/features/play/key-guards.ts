import { isAction, type TetrisCommand } from '../../input/keymap';
import { type Cleanup, combine, isInField } from '../../session/dom';
import type { Session } from '../../session/session';
import { onBossKey, showBoss } from './boss';
import { createMashFilter } from './mashing';

/** Keeps keys from what lies behind the boss screen, and from a result that was just shown. */
export function guardKeys(session: Session): Cleanup {
  const mashing = createMashFilter(session);
  const usedKeys = new Set<string>();

  function isMashed(event: KeyboardEvent, command: TetrisCommand | undefined): boolean {
    if (!isInField(event)) return isAction(command) && mashing.swallows();
    // A name may begin with a game key that the player was not using.
    if (isAction(command) && usedKeys.has(event.code) && mashing.swallows()) return true;
    mashing.stop();
    return false;
  }

  session.guardKey = (event, command) => {
    const { status } = session.state.get();
    if (status === 'playing') usedKeys.add(event.code);
    if (session.view.get().cover !== 'boss') return status === 'over' && isMashed(event, command);
    onBossKey(session, event);
    return true;
  };

  return combine(
    mashing.detach,
    session.events.subscribe(({ type }) => {
      if (type === 'start') usedKeys.clear();
      if (type === 'boss') showBoss(session);
    }),
    () => {
      session.guardKey = undefined;
    },
  );
}
