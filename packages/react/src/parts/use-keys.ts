import { useEffect, useState } from 'react';
import { COMMANDS, type TetrisCommand } from '../runtime/commands';
import { type BindingContext, bindKeys, shownAs } from '../runtime/input/keymap';
import { useConfig, useLabels, useRuntime, useScene, useStore, useView } from './scope';
import { keyStrings } from './strings';

/** A command, and the keys that give it. */
export interface TetrisKey {
  readonly command: TetrisCommand;
  readonly label: string;
  /** `KeyboardEvent.code` values, the main key first. */
  readonly codes: readonly string[];
  /** What is printed on those keys. Two keys with one name give it once. */
  readonly names: readonly string[];
}

type LayoutMap = ReadonlyMap<string, string>;
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap?(): Promise<LayoutMap> } };

const US_PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Equal: '=',
  Minus: '-',
  Quote: "'",
  Semicolon: ';',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** The key that bears the same sign as a key of the number pad, if there is one. */
function twinOf(code: string): string | undefined {
  if (code === 'NumpadEnter') return 'Enter';
  return /^Numpad\d$/.test(code) ? code.replace('Numpad', 'Digit') : undefined;
}

/** Leaves out each key of the number pad whose twin is there too, since a list needs only one. */
export function withoutTwins<Input>(inputs: readonly Input[]): Input[] {
  return inputs.filter((input) => !inputs.some((other) => other === twinOf(`${input}`)));
}

/** Names a key by what is printed on it, where the browser tells the layout. */
export function useKeyNames(): (code: string) => string {
  const { keyNames, numpadKey } = useLabels(keyStrings);
  const [layout, setLayout] = useState<LayoutMap>();
  useEffect(() => {
    // Frames from another origin are refused, and keep the names of the US layout.
    (navigator as WithKeyboard).keyboard?.getLayoutMap?.().then(setLayout, () => {});
  }, []);
  const signOn = (code: string): string =>
    keyNames[code] ??
    /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ??
    // The capital of ß is SS, which is on no key.
    layout?.get(code)?.replace(/[^ß]/gu, (letter) => letter.toUpperCase()) ??
    US_PUNCTUATION[code] ??
    code.replace(/^Key/, '').replace(/([a-z])([A-Z])/g, '$1 $2');
  return (code) => (twinOf(code) ? numpadKey(signOn(code)) : signOn(code));
}

export function useBindingContext(): BindingContext {
  return {
    rules: useScene((scene) => scene.rules),
    config: useConfig((config) => config),
    game: useView((view) => view.game),
    isInDialog: useView((view) => view.isInDialog),
    hasOverlay: useStore(useRuntime().subscreen, ({ hasOverlay }) => hasOverlay),
  };
}

/** Lists some bindings by command, with the keys named for the player's layout. */
export function useNamedKeys(bindings: ReadonlyMap<string, TetrisCommand>): readonly TetrisKey[] {
  const labels = useLabels(keyStrings);
  const nameKey = useKeyNames();
  const rules = useScene((scene) => scene.rules);
  return COMMANDS.map((command) => {
    const bound = [...bindings].filter(([, other]) => shownAs(other, rules) === command);
    const codes = bound.map(([code]) => code);
    const label = labels[command === 'restart' ? 'restartKey' : command];
    return { command, label, codes, names: [...new Set(withoutTwins(codes).map(nameKey))] };
  }).filter(({ codes }) => codes.length > 0);
}

/** The commands that have keys now, with the keys named for the player's layout. */
export function useTetrisKeys(): readonly TetrisKey[] {
  useRuntime('useTetrisKeys');
  return useNamedKeys(bindKeys(useBindingContext()));
}
