import type { Puzzle } from './puzzle';

export type Cause =
  'empty' | 'tooLarge' | 'noPuzzle' | 'cutOff' | 'damaged' | 'version' | 'several';

/** Why a text gives no puzzle, with a message for the person who pasted it. */
export interface ReadFailure {
  readonly ok: false;
  readonly cause: Cause;
  readonly message: string;
}

/** The result of reading a link or pasted text. */
export type ReadResult = { readonly ok: true; readonly puzzle: Puzzle } | ReadFailure;

export function failure(cause: Cause, message: string): ReadFailure {
  return { ok: false, cause, message };
}
