// Stored replays depend on every constant in this file.

/** The random numbers have 32 bits. */
export const MAX_RANDOM = 2 ** 32;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Turns a seed into the key of a random stream. `42` and `'42'` are the same seed. */
export function streamKey(seed: number | string): number {
  const text = String(seed);
  let key = text.length;
  for (let index = 0; index < text.length; index++) {
    key = scramble(key + text.charCodeAt(index) + 0x9e3779b9);
  }
  return key;
}

/** Entry number `index` of a stream, from 0 up to `limit - 1`. Streams keep no state. */
export function randomBelow(limit: number, key: number, index: number): number {
  const bits = scramble(scramble(index + key) ^ Math.imul(key, 0x9e3779b9)) >>> 0;
  return Math.floor((bits / MAX_RANDOM) * limit);
}
