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

/** For a link that names no race. */
export function NoRace(): ReactNode {
  return (
    <>
      <PageHeading title="Race a friend">The same pieces, side by side.</PageHeading>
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
