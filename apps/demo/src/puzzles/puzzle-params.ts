import { ANY_TEXT, FLAG, integerFrom, readParams } from '../links/params';
import { MAX_PAGES } from './fumen/find-fumen';
import { decodePuzzle } from './puzzle-code';
import type { ReadResult } from './read-result';

/** A fumen in a link, and what to show of it. */
export interface FumenPlace {
  readonly text: string;
  readonly pageNumber: number;
  readonly isPlayed: boolean;
}

interface PuzzleParams {
  /** Missing if the link names no puzzle. */
  readonly decoded: ReadResult | undefined;
  readonly fumen: FumenPlace | undefined;
  /** Whether the puzzle was made from a fumen, as a link of the first release may say. */
  readonly isFromFumen: boolean;
  readonly notes: readonly string[];
}

/** The parameters of the puzzle page and of the editor, which takes no fumen. */
export function readPuzzleParams(query: URLSearchParams, page: 'puzzle' | 'editor'): PuzzleParams {
  const params = readParams(query);
  const code = params.read('puzzle', ANY_TEXT, null);
  const isFromFumen = params.read('from', ANY_TEXT, null)?.trim().toLowerCase() === 'fumen';
  const text = page === 'puzzle' && code === null ? params.read('fumen', ANY_TEXT, null) : null;
  const fumen = text
    ? {
        // In an address, a `+` that has lost its escape reads as a space.
        text: text.replaceAll(' ', '+'),
        pageNumber: params.read('page', integerFrom(1, MAX_PAGES), 1),
        isPlayed: params.read('play', FLAG, false),
      }
    : undefined;
  return {
    decoded: code === null ? undefined : decodePuzzle(code),
    fumen,
    isFromFumen,
    notes: params.notes(),
  };
}
