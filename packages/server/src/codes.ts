import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '@minofall/engine/internal';

export function createCode(): string {
  const draw = () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  return Array.from({ length: CODE_LENGTH }, draw).join('');
}

const CODE = new RegExp(`\\b[${CODE_ALPHABET}]{${CODE_LENGTH}}\\b`, 'g');

/** A whole code would let a log's reader in, and the errors of Colyseus and of a host can quote one. */
export function shortenCodes(line: string): string {
  return line.replace(CODE, (code) => code.slice(0, 4));
}
