// How large a text may be. Readers refuse a larger one, and writers make none.

/** Characters. A day at ten held keys a second takes under four million. */
export const MAX_TEXT_LENGTH = 16_000_000;

/** In a match, and so in its text, which names a player by one digit. */
export const MAX_PLAYERS = 8;

/** Lists, objects and fields. The most handlings that the longest text can use take 170,000. */
const MAX_STRUCTURES = 200_000;

/** Only a `queue` can come near this. */
const MAX_ITEMS = 500_000;

/** Parsing takes many times more memory for a value than its text does, so values are counted. */
export function hasTooManyValues(json: string): boolean {
  let structures = 0;
  let items = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const char = json[index];
    if (char === '\\') index++;
    else if (char === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (char === ',') items++;
    else if (char === '[' || char === '{' || char === ':') structures++;
    if (structures > MAX_STRUCTURES || items > MAX_ITEMS) return true;
  }
  return false;
}
