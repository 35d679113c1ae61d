import type { RuleSet } from '@minofall/engine';
import type { ComponentPropsWithoutRef } from 'react';
import { useKeyNames } from '../hooks/use-key-names';
import { useTetris } from '../hooks/use-tetris';
import { useLabels, useView } from '../hooks/use-view';
import { bindKeys, COMMANDS, type TetrisCommand } from '../input/keymap';
import { definePart } from './part';

const KEYS_PER_ROW = 2;

/** Where pieces turn one way only, both turning commands are one row. */
function rowOf(command: TetrisCommand, rules: RuleSet): TetrisCommand {
  return rules.onlyDirection && command === 'rotateCcw' ? 'rotateCw' : command;
}

/** The keys in force, named for the player's layout. They light up as the bot presses them. */
export const TetrisKeyHelp = /* @__PURE__ */ definePart<
  HTMLUListElement,
  ComponentPropsWithoutRef<'ul'>
>('TetrisKeyHelp', 'minofall-keys', (props) => {
  const labels = useLabels();
  const nameKey = useKeyNames();
  const rules = useTetris((state) => state.rules);
  const bindings = [
    ...bindKeys(
      rules,
      useView((view) => view.options),
    ),
  ];
  return (
    <ul aria-label={labels.keys} {...props}>
      {COMMANDS.map((command) => {
        const bound = bindings.filter(([, other]) => rowOf(other, rules) === command);
        const names = [...new Set(bound.map(([code]) => nameKey(code)))].slice(0, KEYS_PER_ROW);
        return (
          names.length > 0 && (
            <li key={command} data-command={command}>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
              <span>{labels[command]}</span>
            </li>
          )
        );
      })}
    </ul>
  );
});
