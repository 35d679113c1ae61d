import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { hrefOf } from '../links/route';
import { PageHeading } from '../ui/PageHeading';

const TWO_STACKS = [
  '.bbb.......',
  '..b.....dd.',
  '.......dd..',
  'c..aa.....g',
  'cccaa.ee.gg',
  'ffff..ee.g.',
];

/** For a link that names no race. One that names a sender has lost its end. */
export function NoRace({ from }: { readonly from: string }): ReactNode {
  return (
    <>
      <PageHeading title="Race a friend">The same pieces, side by side.</PageHeading>
      {from && (
        <p className="notes" role="alert">
          The link from <bdi>{from}</bdi> is cut off. Ask for it again, and copy all of it.
        </p>
      )}
      <div className="invitation">
        <Mosaic className="two-stacks" rows={TWO_STACKS} />
        <h2>Set a time to beat</h2>
        <p>
          Finish a game and press “Challenge a friend”. Whoever opens your link races your replay,
          whenever they like, and can challenge you back.
        </p>
        <div className="actions">
          <a className="button primary" href={hrefOf('play/modern/40-rows')}>
            Clear 40 rows
          </a>
          <a className="button" href={hrefOf('play/modern/2-minutes')}>
            Play 2 minutes
          </a>
        </div>
      </div>
    </>
  );
}
