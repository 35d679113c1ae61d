import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { GAME_PICTURES } from '../art/pictures';
import { GAME_IDS, GAMES } from '../games';
import { hrefOf } from '../links/route';
import { useDigitShortcuts } from './use-digit-shortcuts';

const HREFS = GAME_IDS.map((id) => hrefOf(`play/${id}`, { start: true }));

/** Starts any of the games with one tap or one digit key. */
export function GameLinks(): ReactNode {
  useDigitShortcuts(HREFS);
  return (
    <nav className="game-links" aria-label="Start a game">
      {GAME_IDS.map((id, index) => (
        <a key={id} href={HREFS[index]} aria-keyshortcuts={`${index + 1}`}>
          <Mosaic className={`thumbnail ${GAMES[id].theme}`} rows={GAME_PICTURES[id]} />
          <b>{GAMES[id].title}</b>
          <span>{GAMES[id].tagline}</span>
          <kbd>{index + 1}</kbd>
        </a>
      ))}
    </nav>
  );
}
