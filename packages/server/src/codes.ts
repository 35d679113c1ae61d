import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '@minofall/engine/internal';

export function createCode(): string {
  const draw = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  return Array.from({ length: CODE_LENGTH }, draw).join('');
}

/** How logs name a room. A whole code would let their reader in. */
export function labelOf(code: string): string {
  return `room ${code.slice(0, 4)}`;
}
