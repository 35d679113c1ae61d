// Finds what `seal` wrote in a pasted text. All of that is a token. Its tag runs to the first
// hyphen, and its head to the third.
import { isRecord } from '../core/options';
import { addToChecksum, CHECKSUM_LENGTH, CHECKSUM_START, checksumOf } from './checksum';
import { ensure, refuse } from './errors';
import { decodeJson } from './json';
import { MAX_TEXT_LENGTH } from './limits';
import { type Pasted, readPasted, refuseLength } from './pasted';
import { LETTERS, NEWEST_FORMAT, type TextKind } from './seal';

const TAG = /MF([RSM])[1-9]\d{0,5}-/;
const TOKEN_CUT_IN_TAG = /(^|\W)M(F([RSM]\d{0,6})?)?\W?$/;
const SYMBOLS = /^[\w-]*/;
const HEAD = /^MF.(\d+)-(\d+)-(\d+)-/;
const HEAD_CUT_SHORT = /^\w+-(\d+(-\d*)?)?$/;

/** The kinds of text that hold one game. */
export type GameTextKind = Exclude<TextKind, 'match'>;

/** The JSON of a text, not yet checked. */
export type Data = Readonly<Record<string, unknown>>;

export interface Contents {
  readonly version: number;
  readonly data: Data;
  readonly inputs: string;
}

/** The parts of a token that agrees with its checksum. */
interface Parts {
  readonly version: number;
  readonly json: string;
  readonly inputs: string;
}

type Damage = 'cutOff' | 'altered' | 'tooLarge';

function refuseDamaged(kind: TextKind, damage: Damage): never {
  if (damage === 'tooLarge') refuseLength();
  const cause =
    damage === 'cutOff'
      ? 'is cut off: some of its characters are missing. Copy all of it'
      : 'has been altered: it does not agree with its checksum';
  refuse(damage, `The ${kind} ${cause}.`);
}

function refuseMissing(kind: TextKind, text: string): never {
  const letter = TAG.exec(text)?.[1];
  const found = Object.entries(LETTERS).find((entry) => entry[1] === letter)?.[0];
  if (found) refuse('wrongKind', `The text is a ${found}, not a ${kind}.`);
  if (TOKEN_CUT_IN_TAG.test(text)) refuseDamaged(kind, 'cutOff');
  refuse('unrecognized', `The text holds no ${kind}. One starts with MF${LETTERS[kind]}.`);
}

/** Other words may follow a token, but a letter that is stuck to its checksum belongs to it. */
function isLengthened({ text, hasGapBefore }: Pasted, end: number): boolean {
  for (let index = end; index > end - CHECKSUM_LENGTH; index--) {
    if (hasGapBefore(index)) return false;
  }
  return /[a-z\d]/i.test(text.charAt(end));
}

/** Reads the token that starts at `start`, and looks no further than `end`. */
function readToken(pasted: Pasted, start: number, end: number): Parts | Damage {
  const text = pasted.text.slice(start, end);
  const token = SYMBOLS.exec(text)?.[0] ?? '';
  const head = HEAD.exec(token);
  if (!head) return HEAD_CUT_SHORT.test(token) ? 'cutOff' : 'altered';

  const dataEnd = head[0].length + Number(head[2]);
  const inputsEnd = dataEnd + Number(head[3]);
  const length = inputsEnd + CHECKSUM_LENGTH;
  if (length > MAX_TEXT_LENGTH) return 'tooLarge';
  if (token.length < length) {
    const rest = /^.[\w-]*/.exec(text.slice(token.length))?.[0];
    const isSplitByStray = rest?.length === length - token.length;
    return isSplitByStray ? 'altered' : 'cutOff';
  }

  const front = token.slice(0, dataEnd);
  const inputs = token.slice(dataEnd, inputsEnd);
  const checksum = checksumOf(front, addToChecksum(CHECKSUM_START, inputs));
  if (checksum !== token.slice(inputsEnd, length) || isLengthened(pasted, start + length)) {
    return 'altered';
  }
  return { version: Number(head[1]), json: front.slice(head[0].length), inputs };
}

/**
 * The first intact token that starts after `from`. Each must end before the next head, so that no
 * character is summed twice, however many heads claim it.
 */
function findLaterToken(kind: TextKind, pasted: Pasted, from: number): Parts | undefined {
  const heads = new RegExp(`MF${LETTERS[kind]}[1-${NEWEST_FORMAT}]-\\d+-\\d+-`, 'g');
  heads.lastIndex = from + 1;
  let head = heads.exec(pasted.text);
  while (head) {
    const next = heads.exec(pasted.text);
    const parts = readToken(pasted, head.index, next?.index ?? Infinity);
    if (typeof parts !== 'string') return parts;
    head = next;
  }
  return undefined;
}

/** A link often follows a shortened copy of itself. If no token is intact, the first says why. */
function findToken(kind: TextKind, pasted: Pasted): Parts {
  const tag = new RegExp(`MF${LETTERS[kind]}([1-9]\\d{0,5})-`).exec(pasted.text);
  if (!tag) refuseMissing(kind, pasted.text);
  const isKnown = Number(tag[1]) <= NEWEST_FORMAT;
  const first = isKnown ? readToken(pasted, tag.index, Infinity) : 'newerVersion';
  if (typeof first !== 'string') return first;
  const later = findLaterToken(kind, pasted, tag.index);
  if (later) return later;
  if (first !== 'newerVersion') refuseDamaged(kind, first);
  refuse(first, `The ${kind} is in format ${tag[1]}: it needs a newer Minofall.`);
}

export function unseal(kind: TextKind, text: unknown): Contents {
  const { version, json, inputs } = findToken(kind, readPasted(text));
  const data = decodeJson(json);
  ensure(isRecord(data), 'data');
  return { version, data, inputs };
}
