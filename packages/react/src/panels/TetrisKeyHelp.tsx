import type { RuleSet } from '@minofall/engine';
import { type ComponentPropsWithoutRef, useEffect, useState } from 'react';
import { bindKeys } from '../input/keymap';
import { definePart } from '../parts/part';
import { useLabels, usePreference, useTetris, useView } from '../parts/scope';
import { COMMANDS, type TetrisCommand } from '../runtime/commands';

const KEYS_PER_ROW = 2;

type LayoutMap = ReadonlyMap<string, string>;
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap?(): Promise<LayoutMap> } };

const US_PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: '`',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** Names a key by what is printed on it, where the browser tells the layout. */
function useKeyNames(): (code: string) => string {
  const { keyNames } = useLabels();
  const [layout, setLayout] = useState<LayoutMap>();
  useEffect(() => {
    // Frames from another origin are refused, and keep the names of the US layout.
    (navigator as WithKeyboard).keyboard?.getLayoutMap?.().then(setLayout, () => {});
  }, []);
  return (code) =>
    keyNames[code] ??
    /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ??
    layout?.get(code)?.toUpperCase() ??
    US_PUNCTUATION[code] ??
    code.replace(/^Key/, '');
}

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
  const options = usePreference((preferences) => preferences.props);
  const game = useView((view) => view.game);
  const bindings = [...bindKeys(rules, options, game)];
  return (
    <ul aria-label={labels.keys} {...props}>
      {COMMANDS.map((command) => {
        const bound = bindings.filter(([, other]) => rowOf(other, rules) === command);
        const names = [...new Set(bound.map(([code]) => nameKey(code)))].slice(0, KEYS_PER_ROW);
        return (
          names.length > 0 && (
            // The bot may light this key before React has hydrated it.
            <li key={command} data-command={command} suppressHydrationWarning>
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
