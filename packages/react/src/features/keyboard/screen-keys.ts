// What a key does on the start, pause or result screen, or on one that is open over it.

import { isHostScreen } from '../../runtime/config';
import { isInField, isOnButton, startsAt } from '../../runtime/dom';
import { moveFocus, moveInRow } from '../../runtime/focus/menu-focus';
import { focusHostScreen } from '../../runtime/focus/screen-focus';
import { type Answer, activatesButtons, isForScreen, type Key } from './key';
import { keyInPause } from './play-keys';

const ON_EVERY_SCREEN = ['toggleSound', 'toggleMode', 'undo', 'redo', 'restart', 'help'];

export function keyOnScreen(key: Key, hasMovedFocus: boolean): Answer {
  const { runtime, event, command } = key;
  if (command === 'boss' && !yieldsToScreen(key, hasMovedFocus)) return command;
  if (runtime.subscreen.get().name) return keyOnSubscreen(key);
  const isForGame = command && !isInField(event) && !activatesButtons(key);
  if (isForGame && ON_EVERY_SCREEN.includes(command)) return command;
  if (navigate(key)) return 'leave';
  return runtime.view.get().status === 'paused' ? keyInPause(key) : keyBetweenGames(key);
}

/** Whether the boss key must leave this press to a screen. Only a paused game has to be hidden. */
function yieldsToScreen(key: Key, hasMovedFocus: boolean): boolean {
  if (key.runtime.view.get().status !== 'paused' || isInField(key.event)) return isForScreen(key);
  return activatesButtons(key) && isOnButton(key.event) && hasMovedFocus;
}

/** The arrows move focus around a built-in menu. Returns whether they have. */
function navigate({ runtime, root, event, code }: Key): boolean {
  const { screen } = runtime.view.get();
  const isBuiltIn = screen !== 'result' && !isHostScreen(screen, runtime.config.get());
  const isMenu =
    runtime.subscreen.get().name || (isBuiltIn && root.querySelector('.minofall-card'));
  const isOnHostField = isInField(event) && !startsAt(event, '.minofall-card');
  if (!isMenu || isOnHostField || !code.startsWith('Arrow')) return false;
  const step = code === 'ArrowUp' || code === 'ArrowLeft' ? -1 : 1;
  if (code === 'ArrowUp' || code === 'ArrowDown') moveFocus(root, step);
  else if (!moveInRow(root, step)) return false;
  // The key is not taken, so that its repeats move on.
  event.preventDefault();
  return true;
}

function keyOnSubscreen(key: Key): Answer {
  const { subscreen } = key.runtime;
  const closesHelp = key.command === 'help' && subscreen.get().name === 'help' && !isForScreen(key);
  const closes = key.code === 'Escape' || closesHelp;
  if (closes) subscreen.show(null);
  else navigate(key);
  return closes ? 'take' : 'leave';
}

/** Enter or Space on the game itself starts one, or gives focus to the host's screen. */
function keyBetweenGames(key: Key): Answer {
  const { runtime, root, event, code } = key;
  // A game for show starts again by itself, and leaves Space to the page.
  if (runtime.config.get().isUnattended) return 'leave';
  if (event.target !== root || !activatesButtons(key) || event.repeat) return 'leave';
  const { screen } = runtime.view.get();
  const isHosts = isHostScreen(screen, runtime.config.get());
  // With no overlay, the host may be showing a result, which the drop key must not dismiss.
  const isOverHostContent = screen === 'result' && !root.querySelector('.minofall-overlay');
  if (code === 'Space' && (isHosts || isOverHostContent)) return 'leave';
  if (isHosts) focusHostScreen(root);
  else runtime.start();
  return 'take';
}
