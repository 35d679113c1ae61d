import type { TetrisCommand } from '../../input/keymap';
import { setMode } from '../../session/controls';
import type { Session } from '../../session/session';
import { showBoss } from './boss';

/** The commands that are neither an action of the game nor the pause. */
export function runOtherCommand(session: Session, command: TetrisCommand): void {
  const { state, view, events, game } = session;
  if (command === 'end') game?.end();
  if (command === 'boss') showBoss(session);
  if (command === 'toggleMode') setMode(session, state.get().mode === 'auto' ? 'manual' : 'auto');
  if (command === 'toggleSound') view.set({ soundOn: !view.get().soundOn });
  if (command === 'hint' || command === 'describe') events.emit({ type: command });
}
