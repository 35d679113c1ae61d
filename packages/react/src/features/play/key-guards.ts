import { isAction, type TetrisCommand } from '../../input/keymap';
import { type Cleanup, combine, isInField } from '../../session/dom';
import type { Session } from '../../session/session';
import { onBossKey } from './boss';
import { runOtherCommand } from './commands';
import { createMashFilter } from './mashing';

/** The keys of the screens: the boss screen takes them all, and a fresh result those mashed. */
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
    if (session.view.get().cover === 'boss') {
      onBossKey(session, event);
      return true;
    }
    if (status === 'playing') return false;
    // A held Enter would press the button of one screen after another.
    if (event.repeat && event.key === 'Enter') return true;
    if (status === 'over' && isMashed(event, command)) return true;
    const isSwitch = command === 'toggleSound' || command === 'toggleMode';
    if (isSwitch && !isInField(event) && !event.repeat) runOtherCommand(session, command);
    return isSwitch && !isInField(event);
  };

  return combine(
    mashing.detach,
    session.events.subscribe(({ type }) => {
      if (type === 'start') usedKeys.clear();
    }),
    () => {
      session.guardKey = undefined;
    },
  );
}
