import { useEffect, useState } from 'react';
import { useLabels } from './use-view';

type LayoutMap = ReadonlyMap<string, string>;
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap?(): Promise<LayoutMap> } };

const US_PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: '`',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** Names a key by what is printed on it, where the browser tells the layout. */
export function useKeyNames(): (code: string) => string {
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
