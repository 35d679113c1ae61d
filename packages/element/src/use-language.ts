import { ancestorsOf, findAround } from '@minofall/react/internal';
import type { TetrisLanguage } from '@minofall/react/languages';
import { useEffect, useLayoutEffect, useReducer, useRef } from 'react';
import { logError } from './errors';
import { type Code, useCode } from './use-code';

/** Each is a file of its own in the build. English is in the code. */
const FILES = import.meta.glob<TetrisLanguage>(
  ['../../react/src/languages/translations/*.json', '!**/en.json'],
  { import: 'default' },
);

/** The language of a tag or a file, without its region: `pt` for `pt-BR`. */
function languageOf(name: string): string | undefined {
  return name.toLowerCase().match(/[a-z]+/)?.[0];
}

const LOADERS = new Map(
  Object.entries(FILES).map(([path, load]) => [languageOf(path.replace(/.*\//, '')), load]),
);

/** After this long, the game opens in English. It changes when its language arrives. */
const PATIENCE_MS = 3000;

const ENGLISH = { module: undefined, isAwaited: false, error: undefined };

/** Only the first language is waited for. After that, each stays until the next is here. */
function useLastArrived(code: Code<TetrisLanguage>): Code<TetrisLanguage> {
  const [isOverdue, stopWaiting] = useReducer(() => true, false);
  const last = useRef(code);
  if (!code.isAwaited) last.current = code;
  const { isAwaited } = last.current;
  useEffect(() => {
    const timer = isAwaited ? setTimeout(stopWaiting, PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isAwaited]);
  return isAwaited && isOverdue ? ENGLISH : last.current;
}

/** The translation for the nearest `lang`. English needs none, and stands in where there is none. */
export function usePageLanguage(element: HTMLElement, isWanted: boolean): Code<TetrisLanguage> {
  const [, refresh] = useReducer((count) => count + 1, 0);
  // It runs after every render, since the element may have been moved.
  useLayoutEffect(() => {
    const observer = new MutationObserver(refresh);
    for (const each of [element, ...ancestorsOf(element)]) {
      observer.observe(each, { attributeFilter: ['lang'] });
    }
    return () => observer.disconnect();
  });

  // Off the page, it keeps the language that it had.
  const tag = useRef('');
  if (element.isConnected) tag.current = findAround(element, '[lang]')?.getAttribute('lang') ?? '';
  const code = useCode(isWanted ? LOADERS.get(languageOf(tag.current)) : undefined);
  useEffect(() => {
    if (code.error) logError(element, code.error.message);
  }, [element, code.error]);
  return useLastArrived(code);
}
