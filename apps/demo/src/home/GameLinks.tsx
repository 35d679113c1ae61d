import type { ReactNode } from 'react';
import { GamePicture } from '../art/GamePicture';
import { BUILT_IN_IDS, GAME_IDS, GAMES, type GameId, VARIANT_IDS } from '../games';
import { hrefOf } from '../links/route';
import { useDigitShortcuts } from './use-digit-shortcuts';

const HREFS = GAME_IDS.map((id) => hrefOf(`play/${id}`, { start: true }));

function linkTo(id: GameId): ReactNode {
  const index = GAME_IDS.indexOf(id);
  return (
    <a key={id} href={HREFS[index]} aria-keyshortcuts={`${index + 1}`}>
      <GamePicture game={id} />
      <b>{GAMES[id].title}</b>
      <span>{GAMES[id].tagline}</span>
      <kbd>{index + 1}</kbd>
    </a>
  );
}

/** Starts any of the games with one tap or one digit key. */
export function GameLinks(): ReactNode {
  useDigitShortcuts(HREFS);
  return (
    <>
      <nav className="game-links" aria-label="Start a game">
        {BUILT_IN_IDS.map(linkTo)}
      </nav>
      <nav className="game-links variants" aria-label="Start a variant">
        {VARIANT_IDS.map(linkTo)}
      </nav>
    </>
  );
}
