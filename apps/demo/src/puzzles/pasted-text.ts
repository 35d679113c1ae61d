import { failure, type ReadFailure } from './read-result';

/** A fumen of a hundred pieces takes about 400 characters. */
export const MAX_TEXT_LENGTH = 100_000;

// A link inside a link is encoded again, which turns each % into %25.
const PERCENT_ESCAPE = /%(?:25){0,3}([0-7][\da-f])/gi;

// Zero-width marks, a mail's soft line break, and the backslashes of Markdown and JSON.
const INVISIBLE = /\p{Cf}|=\r?\n|\\/gu;

export function checkLength(text: string): ReadFailure | undefined {
  if (text.length <= MAX_TEXT_LENGTH) return undefined;
  const limit = MAX_TEXT_LENGTH.toLocaleString('en');
  return failure('tooLarge', `The text is over the limit of ${limit} characters.`);
}

/** Undoes what browsers, mail and chat do to a long code. Spaces and line breaks stay. */
export function tidyPasted(text: string): string {
  return text
    .normalize('NFKC')
    .replace(PERCENT_ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\\[rn]/g, '\n')
    .replace(INVISIBLE, '')
    .replaceAll('—', '--')
    .replace(/\p{Pd}/gu, '-')
    .replace(/^[> \t]+/gm, '');
}
