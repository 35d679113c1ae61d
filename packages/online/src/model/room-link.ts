// Links to rooms, and the codes in what people paste.
import { CODE_ALPHABET, CODE_LENGTH } from '@minofall/engine/internal';

const PARAMETER = 'minofall-room';

export function defaultRoomLink(address: string, code: string): string {
  const url = new URL(address);
  url.searchParams.set(PARAMETER, code);
  return url.href;
}

/** The code of the room that a page's address names, or an empty string. */
export function codeInAddress(address: string): string {
  return new URL(address).searchParams.get(PARAMETER) ?? '';
}

/** Finds the code in a link or a sentence. Text with none is returned whole, for the server to refuse. */
export function codeInText(text: string): string {
  // A link may come escaped inside another.
  const plain = text.normalize('NFKC').replace(/%[\da-f]{2}|_/gi, ' ');
  const sign = `[${CODE_ALPHABET}]`;
  const whole = `\\b${sign}{${CODE_LENGTH}}\\b`;
  const inGroups = `\\b${sign}(?:[\\s-]?${sign}){${CODE_LENGTH - 1}}\\b`;
  // The likeliest come first, since a word such as "department" could be a code too.
  const patterns = [
    new RegExp(`(?<=${PARAMETER}.)\\w+`, 'gi'),
    new RegExp(whole, 'g'),
    new RegExp(inGroups, 'g'),
    new RegExp(`(?=\\w*\\d)${whole}`, 'gi'),
    new RegExp(whole, 'gi'),
  ];
  return patterns.map((pattern) => plain.match(pattern)?.at(-1)).find(Boolean) ?? text;
}
