// Browsers, workers and Node all have these, but the language's own types do not.
declare function atob(text: string): string;
declare function btoa(text: string): string;

/** The URL-safe alphabet of RFC 4648. Each symbol stands for six bits. */
const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

const VALUES = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) =>
  SYMBOLS.indexOf(String.fromCharCode(code)),
);

/** Symbols decoded at a time: whole groups of four. A `replaceAll` needs memory for each match. */
const CHUNK_LENGTH = 65_536;

export function symbolFor(value: number): string {
  return SYMBOLS.charAt(value);
}

export function valueAt(text: string, index: number): number {
  return VALUES[text.charCodeAt(index)] as number;
}

export function encodeBase64(ascii: string): string {
  return btoa(ascii).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function decodeBase64(text: string): string {
  let ascii = '';
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    const chunk = text.slice(start, start + CHUNK_LENGTH);
    ascii += atob(chunk.replaceAll('-', '+').replaceAll('_', '/'));
  }
  return ascii;
}
