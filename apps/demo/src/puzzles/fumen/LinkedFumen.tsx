import { type ReactNode, useCallback, useMemo } from 'react';
import { LoadFailure } from '../../ui/LoadFailure';
import { useAsync } from '../../ui/use-async';
import { NoPuzzle } from '../NoPuzzle';
import type { FumenPlace } from '../puzzle-params';
import { failure } from '../read-result';
import { SharedPuzzle } from '../SharedPuzzle';
import { FumenViewer } from './FumenViewer';
import { puzzleFromPage } from './fumen-puzzle';
import { type Fumen, fumenHref, NOT_LOADED, readFumen } from './read-fumen';

const NO_FUMEN = failure('noPuzzle', 'The link holds no fumen. It may be cut off.');

type LinkedFumenProps = FumenPlace & { readonly notes: readonly string[] };

function OpenFumen({ fumen, ...place }: LinkedFumenProps & { readonly fumen: Fumen }): ReactNode {
  const { code, pages } = fumen;
  const pageNumber = Math.min(place.pageNumber, pages.length);
  const page = pages[pageNumber - 1];
  const found = useMemo(() => page && puzzleFromPage(pages, page), [pages, page]);
  if (!page || !found) return null;
  const { isPlayed, notes } = place;
  if (!isPlayed || !found.ok) return <FumenViewer {...{ fumen, page, pageNumber, found, notes }} />;
  const back = { name: 'Back to the pages', href: fumenHref(code, pageNumber) };
  const solution = found.solution.length ? found.solution : undefined;
  return (
    <SharedPuzzle puzzle={found.puzzle} solution={solution} next={back} notes={notes}>
      <p>
        {found.note} <a href={back.href}>{back.name}</a>
      </p>
    </SharedPuzzle>
  );
}

/** Reads the fumen of a link, and shows one of its pages or plays from there. */
export function LinkedFumen(props: LinkedFumenProps): ReactNode {
  const { text } = props;
  const load = useCallback(async () => (await readFumen(text)) ?? NO_FUMEN, [text]);
  const { value, hasFailed, retry } = useAsync(load);
  if (hasFailed) return <LoadFailure retry={retry}>{NOT_LOADED}</LoadFailure>;
  if (!value) return <p role="status">Opening…</p>;
  return value.ok ? <OpenFumen {...props} fumen={value} /> : <NoPuzzle>{value.message}</NoPuzzle>;
}
