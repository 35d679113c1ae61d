// This entry is plain data, with no client directive, so that a server component can pass it on.
import type { TetrisLanguage } from './messages';
import polishMessages from './polish.json' with { type: 'json' };

export { english } from './english';
export type { TetrisLanguage };

/** Polish, for the `language` prop. */
export const polish: TetrisLanguage = polishMessages;
