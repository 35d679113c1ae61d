import type { Action } from '@minofall/engine';
import { runCommand } from '../session/controls';
import { type Cleanup, combine, isInField, isOnButton, listen } from '../session/dom';
import { quitGame, startGame } from '../session/lifecycle';
import { hideBoss } from '../session/pausing';
import { isAttracting, type Session } from '../session/session';
import { bindKeys, isAction, type TetrisCommand } from './keymap';

// After a game, its keys stay dead until the player has left them alone for this long.
const MASH_QUIET_MS = 700;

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
  const usedKeys = new Set<string>();
  // The game keeps a key that it took until that key comes up, whatever screen follows.
  const takenKeys = new Set<string>();
  let lastMashAt = -Infinity;

  function onBossKey(event: KeyboardEvent): boolean {
    if (event.key === 'Shift') return false;
    if (event.code === 'Escape') quitGame(session);
    else hideBoss(session);
    return true;
  }

  function onGameKey(event: KeyboardEvent, command: TetrisCommand | undefined): boolean {
    if (isInField(event) || (isOnButton(event) && activatesButtons(event))) return false;
    const isPaused = session.state.get().status === 'paused';
    const meant = command ?? (isPaused && event.code === 'Enter' ? 'pause' : undefined);
    if (!meant) return false;
    if (isAction(meant)) {
      if (isPaused || isAttracting(session)) return false;
      heldKeys.set(event.code, meant);
      usedKeys.add(event.code);
    }
    if (!event.repeat) runCommand(session, meant);
    return true;
  }

  function onMenuKey(event: KeyboardEvent, command: TetrisCommand | undefined): boolean {
    // A name may begin with a game key that the player was not using.
    const isGameKey = isAction(command) && (!isInField(event) || usedKeys.has(event.code));
    const isMashed = isGameKey && performance.now() - lastMashAt < MASH_QUIET_MS;
    lastMashAt = isMashed ? performance.now() : isInField(event) ? -Infinity : lastMashAt;
    if (isMashed) return true;
    if (event.target !== root || !activatesButtons(event) || event.repeat) return false;
    startGame(session);
    return true;
  }

  function takes(event: KeyboardEvent): boolean {
    const { status, rules } = session.state.get();
    const command = bindKeys(rules, session.options).get(event.code);
    const isInGame = status === 'playing' || status === 'paused';
    if (event.repeat && takenKeys.has(event.code)) return true;
    if (session.view.get().cover === 'boss') return onBossKey(event);
    return isInGame ? onGameKey(event, command) : onMenuKey(event, command);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isForBrowser(event)) return;
    session.hadGesture = true;
    if (!takes(event)) return;
    takenKeys.add(event.code);
    event.preventDefault();
    event.stopPropagation();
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
      if (type === 'gameOver') lastMashAt = performance.now();
      if (type === 'start' || type === 'pause') heldKeys.clear();
      if (type === 'start') usedKeys.clear();
    }),
  );
}
