// Reads the data part of a text.
import { decodeBase64 } from './base64';
import { refuse } from './errors';
import { hasTooManyValues } from './limits';

export function decodeJson(text: string): unknown {
  const json = decodeBase64(text);
  if (hasTooManyValues(json))
    refuse('tooLarge', 'The text holds far more values than any game has.');
  return JSON.parse(json);
}
