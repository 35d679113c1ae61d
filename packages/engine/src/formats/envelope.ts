// The wrapping of every save and replay: MF, the kind, the format, -, the length of the data, -,
// the length of the inputs, -, the data, the inputs, and a checksum.
import { isRecord } from '../core/options';
import { decodeJson, encodeJson } from './base64';
import { addToChecksum, CHECKSUM_LENGTH, CHECKSUM_START, checksumOf } from './checksum';
import { ensure, refuse } from './errors';
import { checkLength, readPasted } from './pasted';
import type { Recording } from './recording';

const NEWEST_FORMAT = 2;
const LETTERS = { replay: 'R', save: 'S' };
const TOKEN = /MF([RS])([1-9]\d{0,5})-[\w-]*/g;
const TOKEN_CUT_IN_TAG = /(^|\W)M(F([RS]\d{0,6})?)?\W?$/;
const HEAD = /^MF.(\d+)-(\d+)-(\d+)-/;
const HEAD_CUT_SHORT = /^\w+-(\d+(-\d*)?)?$/;

export type TextKind = keyof typeof LETTERS;

/** The JSON of a text, not yet checked. */
export type Data = Readonly<Record<string, unknown>>;

interface Contents {
  readonly version: number;
  readonly data: Data;
  readonly inputs: string;
}

export function seal(kind: TextKind, version: number, data: object, inputs: Recording): string {
  const json = encodeJson(data);
  const front = `MF${LETTERS[kind]}${version}-${json.length}-${inputs.text.length}-${json}`;
  // The inputs are summed first, so that a long game's sum can be kept from save to save.
  return front + inputs.text + checksumOf(front, inputs.checksum);
}

function refuseCutOff(kind: TextKind): never {
  refuse('cutOff', `The ${kind} is cut off: some of its characters are missing. Copy all of it.`);
}

function refuseAltered(kind: TextKind): never {
  refuse('altered', `The ${kind} has been altered: it does not agree with its checksum.`);
}

/** The run of symbols that starts with the tag of `kind`, and the text after that run. */
function findToken(kind: TextKind, text: string): [token: string, rest: string] {
  let hasOtherKind = false;
  for (const { 0: token, 1: letter, 2: format, index } of text.matchAll(TOKEN)) {
    hasOtherKind = letter !== LETTERS[kind];
    if (hasOtherKind) continue;
    if (Number(format) > NEWEST_FORMAT) {
      refuse('newerVersion', `The ${kind} is in format ${format}: it needs a newer Minofall.`);
    }
    return [token, text.slice(index + token.length)];
  }
  if (hasOtherKind) {
    refuse('wrongKind', `The text is a ${kind === 'save' ? 'replay' : 'save'}, not a ${kind}.`);
  }
  if (TOKEN_CUT_IN_TAG.test(text)) refuseCutOff(kind);
  refuse('unrecognized', `The text holds no ${kind}. One starts with MF${LETTERS[kind]}.`);
}

export function unseal(kind: TextKind, pasted: unknown): Contents {
  const words = readPasted(pasted);
  const [token, rest] = findToken(kind, words.replaceAll(' ', ''));
  const head = HEAD.exec(token);
  if (!head) return HEAD_CUT_SHORT.test(token) ? refuseCutOff(kind) : refuseAltered(kind);

  const dataEnd = head[0].length + Number(head[2]);
  const inputsEnd = dataEnd + Number(head[3]);
  const length = inputsEnd + CHECKSUM_LENGTH;
  checkLength(length);
  if (token.length < length) {
    const isSplitByStray = /^.[\w-]*/.exec(rest)?.[0].length === length - token.length;
    return isSplitByStray ? refuseAltered(kind) : refuseCutOff(kind);
  }

  const front = token.slice(0, dataEnd);
  const inputs = token.slice(dataEnd, inputsEnd);
  const checksum = token.slice(inputsEnd, length);
  // Other words may follow, but letters stuck to the end belong to the text.
  const next = token.charAt(length);
  const isLengthened = /[a-z\d]/i.test(next) && words.includes(checksum + next);
  if (isLengthened || checksum !== checksumOf(front, addToChecksum(CHECKSUM_START, inputs))) {
    refuseAltered(kind);
  }

  const data = decodeJson(front.slice(head[0].length));
  ensure(isRecord(data), 'data');
  return { version: Number(head[1]), data, inputs };
}
