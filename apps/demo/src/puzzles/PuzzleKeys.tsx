import { type TetrisCommand, useTetrisKeys } from '@minofall/react';
import type { ReactNode } from 'react';

const KEYS_PER_ROW = 2;

/** The player's own keys for some commands, and for undo. */
export function PuzzleKeys({
  commands,
}: {
  readonly commands: readonly TetrisCommand[];
}): ReactNode {
  const keys = useTetrisKeys().filter(
    ({ command }) => command === 'undo' || commands.includes(command),
  );
  return (
    <ul className="puzzle-keys" aria-label="Keys">
      {keys.map(({ command, label, names }) => (
        <li key={command}>
          {names.slice(0, KEYS_PER_ROW).map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}
          <span>{label}</span>
        </li>
      ))}
    </ul>
  );
}
