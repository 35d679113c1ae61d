import { hrefOf } from '../../links/route';
import { checkLength } from '../pasted-text';
import type { ReadFailure } from '../read-result';
import { findFumen } from './find-fumen';
import type { FumenPage } from './page';

export interface Fumen {
  readonly ok: true;
  readonly code: string;
  readonly pages: readonly FumenPage[];
  /** Its pages are whole, but it announces more of them than it has. */
  readonly expectsMore: boolean;
}

export const NOT_LOADED =
  'The fumen reader could not be loaded. Check the connection and try again, or reload the page.';

/** `undefined` if nothing begins like a fumen. It rejects only if the library cannot be loaded. */
export async function readFumen(text: string): Promise<Fumen | ReadFailure | undefined> {
  const found = checkLength(text) ?? findFumen(text);
  if (!found?.ok) return found;
  const { pagesOfFumen } = await import('./fumen-pages');
  const decoded = pagesOfFumen(found.code);
  return decoded.ok ? { ...found, ...decoded } : decoded;
}

/** The page number comes last, since a chat would leave a code's last `+` or `/` out of a link. */
export function fumenHref(code: string, page = 1, play?: true): string {
  return hrefOf('puzzle', { fumen: code, play, page });
}
