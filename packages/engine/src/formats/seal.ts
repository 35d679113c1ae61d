// The wrapping of every stored text: MF, the kind, the format, -, the length of the data, -,
// the length of the inputs, -, the data, the inputs, and a checksum. The data is JSON with escapes
// for all but ASCII, in base64url without padding.
import { encodeBase64 } from './base64';
import { checksumOf } from './checksum';
import { hasTooManyValues, MAX_TEXT_LENGTH } from './limits';
import type { Recording } from './write-recording';

export const NEWEST_FORMAT = 2;
export const LETTERS = { replay: 'R', save: 'S', match: 'M' };

export type TextKind = keyof typeof LETTERS;

/** What goes into a text. */
export interface Parts {
  readonly data: object;
  readonly recording: Recording;
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function seal(kind: TextKind, version: number, data: object, inputs: Recording): string {
  const json = encodeBase64(JSON.stringify(data).replace(/[^ -~]/g, escapeUnit));
  const front = `MF${LETTERS[kind]}${version}-${json.length}-${inputs.text.length}-${json}`;
  // The inputs are summed first, so that a long game's sum can be kept from save to save.
  return front + inputs.text + checksumOf(front, inputs.checksum);
}

/** A text in the newest format, or `undefined` if readers would refuse it for its size. */
export function sealIfReadable(kind: TextKind, { data, recording }: Parts): string | undefined {
  if (hasTooManyValues(JSON.stringify(data))) return undefined;
  const text = seal(kind, NEWEST_FORMAT, data, recording);
  return text.length > MAX_TEXT_LENGTH ? undefined : text;
}
