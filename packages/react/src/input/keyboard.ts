import type { Action } from '@minofall/engine';
import { runCommand } from '../session/controls';
import { type Cleanup, combine, isInField, isOnButton, listen } from '../session/dom';
import { startGame } from '../session/lifecycle';
import { isAttracting, type Session } from '../session/session';
import { bindKeys, isAction, type TetrisCommand } from './keymap';

function isForBrowser(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, key, isComposing, defaultPrevented } = event;
  return ctrlKey || metaKey || altKey || key === 'Tab' || isComposing || defaultPrevented;
}

function activatesButtons({ code }: KeyboardEvent): boolean {
  return code === 'Space' || code.endsWith('Enter');
}

/** Listens on the game's own element, so keys act only while focus is inside it. */
export function listenToKeys(session: Session, root: HTMLElement): Cleanup {
  const heldKeys = new Map<string, Action>();
  // The game keeps a key that it took until that key comes up, whatever screen follows.
  const takenKeys = new Set<string>();

  function take(event: KeyboardEvent): void {
    takenKeys.add(event.code);
    event.preventDefault();
  }

  function onGameKey(event: KeyboardEvent, command: TetrisCommand | undefined): void {
    if (isInField(event) || (isOnButton(event) && activatesButtons(event))) return;
    const isPaused = session.state.get().status === 'paused';
    const meant = command ?? (isPaused && event.code === 'Enter' ? 'pause' : undefined);
    // An attract game leaves the page its scrolling, and a dialog its Esc.
    if (isAttracting(session) && (isAction(meant) || event.code === 'Escape')) return;
    if (!meant || (isPaused && isAction(meant))) return;
    if (isAction(meant)) heldKeys.set(event.code, meant);
    take(event);
    if (!event.repeat) runCommand(session, meant);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isForBrowser(event)) return;
    session.hadGesture = true;
    const { status, rules } = session.state.get();
    const command = bindKeys(rules, session.options).get(event.code);
    if ((event.repeat && takenKeys.has(event.code)) || session.guardKey?.(event, command)) {
      take(event);
    } else if (status === 'playing' || status === 'paused') {
      onGameKey(event, command);
    } else if (event.target === root && activatesButtons(event) && !event.repeat) {
      take(event);
      startGame(session);
    }
  }

  function release(code: string): void {
    const action = heldKeys.get(code);
    heldKeys.delete(code);
    if (!action || [...heldKeys.values()].includes(action)) return;
    session.catchUp?.();
    session.game?.release(action);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // Firefox clicks a focused button when Space comes up.
    if (takenKeys.delete(event.code)) event.preventDefault();
    // macOS reports no key as coming up while Cmd is down.
    for (const code of event.key === 'Meta' ? [...heldKeys.keys()] : [event.code]) release(code);
  }

  return combine(
    listen(root, 'keydown', onKeyDown),
    listen(root, 'keyup', onKeyUp),
    session.events.subscribe(({ type }) => {
      if (type === 'start' || type === 'pause') heldKeys.clear();
    }),
  );
}
