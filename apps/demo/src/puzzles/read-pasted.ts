import { type Fumen, readFumen } from './fumen/read-fumen';
import { decodePuzzle } from './puzzle-code';
import { failure, type ReadResult } from './read-result';

/** Reads a fumen or a puzzle link. It rejects only if the fumen library cannot be loaded. */
export async function readPasted(text: string): Promise<ReadResult | Fumen> {
  if (!text.trim()) return failure('empty', 'The field is empty. Paste a fumen or a puzzle link.');
  const read = (await readFumen(text)) ?? decodePuzzle(text);
  if (read.ok || read.cause !== 'noPuzzle') return read;
  return failure(
    'noPuzzle',
    'The text holds no fumen, which begins like “v115@”, and no puzzle link. If it is a shortened link, open it and copy the full address.',
  );
}
