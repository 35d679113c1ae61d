import { findFumen } from './fumen/find-fumen';
import { checkLength } from './pasted-text';
import { decodePuzzle } from './puzzle-code';
import { type Reading, refuse } from './reading';

type Pasted = Reading & { readonly from?: 'fumen' };

/** Reads a fumen or a puzzle link. It rejects only if the fumen library cannot be loaded. */
export async function readPasted(text: string): Promise<Pasted> {
  const tooLong = checkLength(text);
  if (tooLong) return tooLong;
  if (!text.trim()) return refuse('empty', 'The field is empty. Paste a fumen or a puzzle link.');
  const fumen = findFumen(text);
  if (fumen?.ok) {
    const { puzzleOfFumen } = await import('./fumen/fumen-puzzle');
    return { ...puzzleOfFumen(fumen.code), from: 'fumen' };
  }
  const reading = fumen ?? decodePuzzle(text);
  if (reading.ok || reading.cause !== 'noPuzzle') return reading;
  return refuse(
    'noPuzzle',
    'The text holds no fumen, which begins like “v115@”, and no puzzle link. If it is a shortened link, open it and copy the full address.',
  );
}
