// Links to rooms, and the codes in what people paste.
const PARAMETER = 'minofall-room';

export function defaultRoomLink(address: string, code: string): string {
  const url = new URL(address);
  url.searchParams.set(PARAMETER, code);
  return url.href;
}

/** The code of the room that a page's address names, or an empty string. */
export function codeInAddress(address: string): string {
  return new URL(address).searchParams.get(PARAMETER) ?? '';
}
