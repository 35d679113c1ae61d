import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { WAY_PICTURES, WORDMARK } from '../art/pictures';
import { Places } from '../shell/Places';
import { AttractGame } from './AttractGame';
import { ForDevelopers } from './ForDevelopers';
import { GameLinks } from './GameLinks';

const WAYS = [
  ['daily', 'Daily', WAY_PICTURES.daily],
  ['versus', 'Versus', WAY_PICTURES.versus],
  ['online', 'Online', WAY_PICTURES.online],
  ['play/classic/40-rows', '40 rows', WAY_PICTURES.race],
  ['learn', 'Learn', WAY_PICTURES.learn],
  ['editor', 'Editor', WAY_PICTURES.editor],
] as const;

export function HomePage(): ReactNode {
  return (
    <>
      <title>Minofall · Falling blocks for React</title>
      <div className="hero">
        <div className="hero-title">
          <h1>
            <Mosaic className="wordmark" rows={WORDMARK} />
            <span className="spoken">Minofall</span>
          </h1>
          <p>Seven falling-blocks games. Pick one.</p>
        </div>
        <GameLinks />
        <Places label="More ways to play" places={WAYS} />
        <AttractGame />
      </div>
      <ForDevelopers />
    </>
  );
}
