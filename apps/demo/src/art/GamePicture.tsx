import type { ReactNode } from 'react';
import { GAMES, type GameId } from '../games';
import { Mosaic } from './Mosaic';
import { GAME_PICTURES } from './pictures';

/** A game's thumbnail, in that game's own theme. */
export function GamePicture({ game }: { readonly game: GameId }): ReactNode {
  return <Mosaic className={`thumbnail ${GAMES[game].theme}`} rows={GAME_PICTURES[game]} />;
}
