import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { NOT_FOUND } from '../art/pictures';
import { GameLinks } from '../home/GameLinks';
import { hrefOf } from '../links/route';
import { PageHeading } from '../ui/PageHeading';

export function NotFoundPage(): ReactNode {
  return (
    <div className="not-found">
      <Mosaic className="not-found-art" rows={NOT_FOUND} />
      <PageHeading title="No such page">
        This link fits nowhere. Go to the <a href={hrefOf('')}>home page</a>, or play a game.
      </PageHeading>
      <GameLinks />
    </div>
  );
}
