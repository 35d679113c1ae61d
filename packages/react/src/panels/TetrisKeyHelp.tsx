import type { ComponentPropsWithoutRef } from 'react';
import { useTetrisKeys } from '../input/use-keys';
import { definePart } from '../parts/part';
import { useTetrisLabels } from '../parts/scope';

const KEYS_PER_ROW = 2;

/** The keys in force, named for the player's layout. They light up as the bot presses them. */
export const TetrisKeyHelp = /* @__PURE__ */ definePart<
  HTMLUListElement,
  ComponentPropsWithoutRef<'ul'>
>('TetrisKeyHelp', 'minofall-keys', (props) => (
  <ul aria-label={useTetrisLabels().keys} {...props}>
    {useTetrisKeys().map(({ command, label, names }) => (
      // The bot may light this key before React has hydrated it.
      <li key={command} data-command={command} suppressHydrationWarning>
        {names.slice(0, KEYS_PER_ROW).map((name) => (
          <kbd key={name}>{name}</kbd>
        ))}
        <span>{label}</span>
      </li>
    ))}
  </ul>
));
