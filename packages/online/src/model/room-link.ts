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

/** Takes the code out of a link. In a link of the host's own, it is the last word in capitals. */
export function codeInText(text: string): string {
  const named = new RegExp(`${PARAMETER}=(\\w+)`, 'i').exec(text)?.[1];
  const inLink = text.includes('/') ? text.match(/\b[A-Z\d]{6,}\b/g)?.at(-1) : undefined;
  return named ?? inLink ?? text;
}
