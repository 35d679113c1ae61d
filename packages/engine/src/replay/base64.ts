/** The URL-safe alphabet of RFC 4648. Each symbol stands for six bits. */
const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function symbolFor(value: number): string {
  return SYMBOLS.charAt(value);
}

export function valueAt(text: string, index: number): number {
  return SYMBOLS.indexOf(text.charAt(index));
}

/** Regroups a stream of bits. The last group is filled with zeros, and may be nothing else. */
function regroup(values: readonly number[], fromBits: number, toBits: number): number[] {
  const groups: number[] = [];
  const mask = (1 << toBits) - 1;
  let pending = 0;
  let bitCount = 0;
  for (const value of values) {
    pending = (pending << fromBits) | value;
    bitCount += fromBits;
    while (bitCount >= toBits) {
      bitCount -= toBits;
      groups.push((pending >> bitCount) & mask);
    }
  }
  // Base64 keeps the bits left over when it writes, and drops them when it reads.
  if (bitCount && toBits < fromBits) groups.push((pending << (toBits - bitCount)) & mask);
  return groups;
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** JSON in pure ASCII, so that any string survives without a text encoder, then base64url. */
export function encodeJson(value: object): string {
  const json = JSON.stringify(value).replace(/[^ -~]/g, escapeUnit);
  const bytes = Array.from(json, (character) => character.charCodeAt(0));
  return regroup(bytes, 8, 6).map(symbolFor).join('');
}

export function decodeJson(text: string): unknown {
  const values = Array.from(text, (_, index) => valueAt(text, index));
  const characters = regroup(values, 6, 8).map((byte) => String.fromCharCode(byte));
  return JSON.parse(characters.join(''));
}
