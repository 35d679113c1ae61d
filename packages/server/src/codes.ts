import { randomInt } from 'node:crypto';

/** No two of these look alike: there is no 0 or O, 1, I or L, 2 or Z, 5 or S, 8 or B, G, U or V. */
const ALPHABET = 'ACDEFHJKMNPQRTWXY34679';

/** It makes 44 bits. */
const LENGTH = 10;

export function createCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** How logs name a room. A whole code would let their reader in. */
export function labelOf(code: string): string {
  return `room ${code.slice(0, 4)}`;
}
