// Texts that no game wrote, under a checksum that fits them.
import {
  addToChecksum,
  CHECKSUM_START,
  checksumOf,
} from '../../packages/engine/src/formats/checksum.ts';
import { unseal } from '../../packages/engine/src/formats/envelope.ts';

/** `tag` is the kind and format, such as `MFR1`. */
export function sealJson(tag: string, json: string, inputs = ''): string {
  const data = Buffer.from(json).toString('base64url');
  const front = `${tag}-${data.length}-${inputs.length}-${data}`;
  return front + inputs + checksumOf(front, addToChecksum(CHECKSUM_START, inputs));
}

/** The same text with other fields, or other inputs. */
export function forge(text: string, changes: object, otherInputs?: string): string {
  const { data, inputs } = unseal(text.startsWith('MFS') ? 'save' : 'replay', text);
  return sealJson(text.slice(0, 4), JSON.stringify({ ...data, ...changes }), otherInputs ?? inputs);
}
