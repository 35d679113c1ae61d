import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import type { TetrisCommand } from '../../runtime/commands';
import { firstMovesOf } from '../../runtime/input/keymap';
import type { TetrisMode } from '../../runtime/state';
import { definePart } from '../part';
import { useLabels, useScene } from '../scope';
import { keyStrings } from '../strings';
import { type TetrisKey, useTetrisKeys } from '../use-keys';
import keyCss from './keys.css?inline';

const KEYS_PER_ROW = 2;

/** These join the first moves. Someone who watches the bot needs its keys, and one to take over. */
const BRIEF: Record<TetrisMode, readonly TetrisCommand[]> = {
  manual: ['hold', 'pause', 'help'],
  auto: ['rotateCcw', 'hold', 'toggleMode'],
};

/** The items of a list of keys. */
export function KeyRows({ keys }: { readonly keys: readonly TetrisKey[] }): ReactNode {
  return keys.map(({ command, label, names }) => (
    // The bot may light this key before React has hydrated it.
    <li key={command} data-command={command} suppressHydrationWarning>
      {names.slice(0, KEYS_PER_ROW).map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
      <span>{label}</span>
    </li>
  ));
}

/** The keys in force, named for the player's layout. They light up as the bot presses them. */
export const TetrisKeyHelp = /* @__PURE__ */ definePart<
  HTMLUListElement,
  ComponentPropsWithoutRef<'ul'> & {
    /** Keeps to the few keys that matter most, and leaves the rest to the help screen. */
    readonly brief?: boolean | undefined;
  }
>('TetrisKeyHelp', 'minofall-keys', [keyCss], ({ brief, ...props }) => {
  const mode = useScene((scene) => scene.mode);
  const few = [...firstMovesOf(useScene((scene) => scene.rules)), ...BRIEF[mode]];
  const keys = useTetrisKeys().filter(({ command }) => !brief || few.includes(command));
  return (
    <ul aria-label={useLabels(keyStrings).keys} {...props}>
      <KeyRows keys={keys} />
    </ul>
  );
});
