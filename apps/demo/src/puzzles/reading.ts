import type { Puzzle } from './puzzle';

export type Cause =
  'empty' | 'tooLarge' | 'noPuzzle' | 'cutOff' | 'damaged' | 'version' | 'several';

/** Why a text gives no puzzle, with a message for the person who pasted it. */
export interface Refusal {
  readonly ok: false;
  readonly cause: Cause;
  readonly message: string;
}

/** What a text from outside comes to. */
export type Reading = { readonly ok: true; readonly puzzle: Puzzle } | Refusal;

export function refuse(cause: Cause, message: string): Refusal {
  return { ok: false, cause, message };
}
