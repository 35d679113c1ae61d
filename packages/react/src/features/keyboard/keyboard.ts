import { isDirection, type TetrisCommand } from '../../runtime/commands';
import { type Cleanup, combine } from '../../runtime/dom';
import type { HeldInputs } from '../../runtime/input/held';
import { bindingContextOf, bindKeys } from '../../runtime/input/keymap';
import { createEscapeFilter, createKeyMashFilter } from '../../runtime/input/mashing';
import type { Runtime } from '../../runtime/runtime';
import { watch } from '../../runtime/store';
import { type Answer, isForBrowser, isGrabbed, type Key } from './key';
import { listenToTrueKeys } from './key-quirks';
import { keyInPlay } from './play-keys';
import { keyOnScreen } from './screen-keys';
import { shareEscape } from './shared-escape';

/** Listens on the game's own element, so keys act only while focus is inside it. */
export function listenToKeys(runtime: Runtime, root: HTMLElement, held: HeldInputs): Cleanup {
  /** The game keeps a key that it took until that key comes up, whatever screen follows. */
  const taken = new Set<string>();
  const escapes = createEscapeFilter(root);
  const mashing = createKeyMashFilter(runtime);
  /** Whether the player has moved focus on this screen, as to a button that Enter is to press. */
  let hasMovedFocus = false;
  /** Worked out at the first key after a change of the props, the settings or the game. */
  let bindings: Map<string, TetrisCommand> | undefined;

  function keyOf(event: KeyboardEvent, code = event.code): Key {
    bindings ??= bindKeys(bindingContextOf(runtime));
    return { runtime, root, event, code, command: bindings.get(code) };
  }

  function route(key: Key): Answer {
    const { event, code, command } = key;
    const { status, isSuspended } = runtime.view.get();
    if (event.key === 'Tab' || event.isComposing || event.defaultPrevented) return 'leave';
    if (!event.repeat && isGrabbed(key, true)) return 'take';
    if (isForBrowser(key, taken)) return 'leave';
    if (taken.has(code)) return 'take';
    // Any key lifts the boss screen but Shift, which may be the start of Shift+Tab.
    if (isSuspended && event.key !== 'Shift') runtime.unsuspend();
    if (isSuspended) return 'take';
    if (status === 'playing') {
      mashing.notePlayed(code);
      return keyInPlay(key, escapes.isEcho());
    }
    held.note(code, command);
    // A held Enter would press the button of one screen after another.
    if (event.repeat && event.key === 'Enter') return 'take';
    if (status !== 'paused' && mashing.swallows(event, command)) return 'take';
    return keyOnScreen(key, hasMovedFocus);
  }

  function down(event: KeyboardEvent): void {
    const { code, repeat } = event;
    // This key's last keyup may have happened while focus was somewhere else.
    if (!repeat) taken.delete(code);
    hasMovedFocus ||= code === 'Tab' || code.startsWith('Arrow');
    const answer = route(keyOf(event));
    if (answer === 'leave') return;
    taken.add(code);
    event.preventDefault();
    if (answer === 'take') return;
    // A direction that went down before the game had focus is known only by its repeats.
    if (!repeat || (isDirection(answer) && !held.has(code))) held.press(code, answer);
  }

  function up(code: string, event: KeyboardEvent): void {
    // Firefox clicks a focused button when Space comes up.
    if (taken.delete(code)) event.preventDefault();
    isGrabbed(keyOf(event, code), false);
    // macOS reports no key as coming up while Cmd is down.
    if (event.key === 'Meta') held.releaseAll();
    else held.release(code);
  }

  return combine(
    listenToTrueKeys(runtime, root, down, up),
    shareEscape(root, keyOf),
    watch([runtime.config, runtime.view, runtime.subscreen], () => {
      bindings = undefined;
    }),
    watch([runtime.view, runtime.subscreen], () => {
      hasMovedFocus = false;
    }),
    mashing.detach,
    escapes.detach,
  );
}
