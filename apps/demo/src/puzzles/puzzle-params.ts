import { ANY_TEXT, oneOf, readParams } from '../links/params';
import { decodePuzzle } from './puzzle-code';
import type { ReadResult } from './read-result';

interface PuzzleParams {
  /** Missing if the link names no puzzle. */
  readonly decoded: ReadResult | undefined;
  readonly isFromFumen: boolean;
  readonly notes: readonly string[];
}

/** The parameters that the puzzle page and the editor share. */
export function readPuzzleParams(query: URLSearchParams): PuzzleParams {
  const params = readParams(query);
  const code = params.read('puzzle', ANY_TEXT, null);
  const isFromFumen = params.read<string>('from', oneOf(['fumen']), '') === 'fumen';
  const decoded = code === null ? undefined : decodePuzzle(code);
  return { decoded, isFromFumen, notes: params.notes() };
}
