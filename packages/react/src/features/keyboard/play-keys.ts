// What a key does to a game that is in play or paused.
import { isAction } from '../../runtime/commands';
import { isEscapeForDialog } from '../../runtime/focus/dialog';
import { type Answer, isForControl, type Key } from './key';

export function keyInPlay(key: Key, isEscapeEcho: boolean): Answer {
  const { runtime, code, command } = key;
  if (isForControl(key)) return 'leave';
  if (!command) {
    // Players press Space by habit in a game with no hard drop, and it would scroll the game away.
    const isHabit = code === 'Space' && !runtime.state.get().rules.actions.includes('hardDrop');
    return isHabit && runtime.isPersonPlaying ? 'take' : 'leave';
  }
  const isPageKey = isAction(command) || code === 'Escape';
  if (isPageKey && runtime.config.get().isUnattended) return 'leave';
  return code === 'Escape' && command === 'end' && isEscapeEcho ? 'take' : command;
}

export function keyInPause(key: Key): Answer {
  const { runtime, root, code, command } = key;
  if (isAction(command) || isForControl(key)) return 'leave';
  if (code !== 'Escape') return command ?? (code === 'Enter' ? 'pause' : 'leave');
  if (runtime.config.get().isUnattended || isEscapeForDialog(runtime, root)) return 'leave';
  // The Esc that ends Quatris backs out of a pause, as it does in every other game.
  return command === 'end' ? 'pause' : (command ?? 'leave');
}
