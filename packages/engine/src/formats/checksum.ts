export const CHECKSUM_START = 0x811c9dc5;
export const CHECKSUM_LENGTH = 7;

/** 32-bit FNV-1a. It can go on from an earlier sum, and never misses one changed character. */
export function addToChecksum(before: number, text: string): number {
  let sum = before;
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum;
}

/** Letters and digits only, since mail and chat programs cut punctuation off the end of a link. */
export function checksumOf(text: string, before: number = CHECKSUM_START): string {
  return (addToChecksum(before, text) >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');
}
