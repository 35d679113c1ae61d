// The data part of a text: JSON with escapes for all but ASCII, in base64url without padding.
import { decodeBase64, encodeBase64 } from './base64';
import { refuse } from './errors';

// Parsing takes many times more memory for a value than its text does, so values are counted first.
/** Lists, objects and fields. A save of the largest board, full of one-cell pieces, has 3,300. */
const MAX_STRUCTURES = 10_000;
/** Only a `queue` can come near this. */
const MAX_ITEMS = 500_000;

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function encodeJson(value: object): string {
  return encodeBase64(JSON.stringify(value).replace(/[^ -~]/g, escapeUnit));
}

function checkSize(json: string): void {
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
    if (structures > MAX_STRUCTURES || items > MAX_ITEMS) {
      refuse('tooLarge', 'The text holds far more values than any game has.');
    }
  }
}

export function decodeJson(text: string): unknown {
  const json = decodeBase64(text);
  checkSize(json);
  return JSON.parse(json);
}
