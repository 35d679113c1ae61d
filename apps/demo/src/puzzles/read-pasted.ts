import { findFumen } from './fumen/find-fumen';
import { checkLength } from './pasted-text';
import { decodePuzzle } from './puzzle-code';
import { failure, type ReadResult } from './read-result';

type Pasted = ReadResult & { readonly from?: 'fumen' };

/** Reads a fumen or a puzzle link. It rejects only if the fumen library cannot be loaded. */
export async function readPasted(text: string): Promise<Pasted> {
  const tooLong = checkLength(text);
  if (tooLong) return tooLong;
  if (!text.trim()) return failure('empty', 'The field is empty. Paste a fumen or a puzzle link.');
  const fumen = findFumen(text);
  if (fumen?.ok) {
    const { puzzleOfFumen } = await import('./fumen/fumen-puzzle');
    return { ...puzzleOfFumen(fumen.code), from: 'fumen' };
  }
  const decoded = fumen ?? decodePuzzle(text);
  if (decoded.ok || decoded.cause !== 'noPuzzle') return decoded;
  return failure(
    'noPuzzle',
    'The text holds no fumen, which begins like “v115@”, and no puzzle link. If it is a shortened link, open it and copy the full address.',
  );
}
