// Browsers, workers and Node all have these, but the language's own types do not.
declare function atob(text: string): string;
declare function btoa(text: string): string;

/** The URL-safe alphabet of RFC 4648. Each symbol stands for six bits. */
const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function symbolFor(value: number): string {
  return SYMBOLS.charAt(value);
}

export function valueAt(text: string, index: number): number {
  return SYMBOLS.indexOf(text.charAt(index));
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** JSON with escapes for all but ASCII, in base64url without padding. */
export function encodeJson(value: object): string {
  const json = JSON.stringify(value).replace(/[^ -~]/g, escapeUnit);
  return btoa(json).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function decodeJson(text: string): unknown {
  return JSON.parse(atob(text.replaceAll('-', '+').replaceAll('_', '/')));
}
