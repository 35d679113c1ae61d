import { refuse } from './errors';
import { MAX_TEXT_LENGTH } from './limits';

// Browsers, workers and Node all have this, but the language's own types do not.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

// A link inside a link is encoded again, which turns each % into %25.
const PERCENT_ESCAPE = /%(?:25){0,3}[\da-f]{2}/iy;

// Mail, chat and forms put filler into a long word: spaces and all else outside visible ASCII,
// quoting marks, a form's spaces, and Markdown's escapes.
const FILLER = /[^!-~]|[>+\\]/;
const IS_KEPT = /* @__PURE__ */ Array.from(
  { length: 128 },
  (_, code) => !FILLER.test(String.fromCharCode(code)),
);

/** A pasted text without its filler. */
export interface Pasted {
  readonly text: string;
  /** Whether filler was taken out just before the character at `index`. */
  hasGapBefore(index: number): boolean;
}

export function refuseLength(): never {
  refuse('tooLarge', `The text is over the limit of ${MAX_TEXT_LENGTH} characters.`);
}

/** Goes through the characters one by one, as a `replace` needs memory for each of its matches. */
function removeFiller(text: string): Pasted {
  const kept = new Uint8Array(text.length);
  const gaps = new Uint8Array(text.length + 1);
  let length = 0;
  let last = '';
  let beforeLast = '';
  for (let index = 0; index < text.length; index++) {
    let char = text.charAt(index);
    if (char === '%') {
      PERCENT_ESCAPE.lastIndex = index;
      if (PERCENT_ESCAPE.test(text)) {
        index = PERCENT_ESCAPE.lastIndex - 1;
        char = String.fromCharCode(Number.parseInt(text.slice(index - 1, index + 1), 16));
      }
    }
    // Mail ends a line with "=" where it has broken a word, and JSON writes a break as \r or \n.
    if (char === '\n' && (last === '\r' ? beforeLast : last) === '=') gaps[length--] = 0;
    const isEscapedBreak = last === '\\' && (char === 'r' || char === 'n');
    const code = char.charCodeAt(0);
    if (isEscapedBreak || !IS_KEPT[code]) gaps[length] = 1;
    else kept[length++] = code;
    beforeLast = last;
    last = char;
  }
  return {
    text: new TextDecoder().decode(kept.subarray(0, length)),
    hasGapBefore: (index) => gaps[index] === 1,
  };
}

/** A save or replay in a pasted text may be spread over several words, so they are joined. */
export function readPasted(text: unknown): Pasted {
  if (typeof text !== 'string') {
    refuse('notText', `Expected a string, but got ${text === null ? 'null' : typeof text}.`);
  }
  if (text.length > MAX_TEXT_LENGTH) refuseLength();
  if (!/[^\s"'\u200b]/.test(text)) refuse('empty', 'The text is empty.');
  return FILLER.test(text) || text.includes('%')
    ? removeFiller(text)
    : { text, hasGapBefore: () => false };
}
