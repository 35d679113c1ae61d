import { refuse } from './errors';

/** Characters. A day at ten held keys a second takes under four million. */
const MAX_TEXT_LENGTH = 16_000_000;

// A link inside a link is encoded again, which turns each % into %25.
const PERCENT_ESCAPE = /%(?:25){0,3}([\da-f]{2})/gi;

// What mail, chat and forms put into a long word: a soft line break, a break escaped for JSON,
// spaces and all else outside visible ASCII, quoting marks, a form's spaces, Markdown's escapes.
const FILLER = /=\r?\n|\\[rn]|[^!-~]+|[>+\\]/g;

export function checkLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) {
    refuse('tooLarge', `The text is over the limit of ${MAX_TEXT_LENGTH} characters.`);
  }
}

/** The words of a pasted text. A save or replay in it may be spread over several. */
export function readPasted(text: unknown): string {
  if (typeof text !== 'string') {
    refuse('notText', `Expected a string, but got ${text === null ? 'null' : typeof text}.`);
  }
  checkLength(text.length);
  if (!/[^\s"'\u200b]/.test(text)) refuse('empty', 'The text is empty.');
  return text
    .replace(PERCENT_ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(FILLER, ' ');
}
