import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { WAY_PICTURES } from '../art/pictures';
import { hrefOf } from '../links/route';

const WAYS = [
  ['learn', WAY_PICTURES.learn, 'Learn by doing', 'Short lessons and puzzles, with no hurry'],
  ['versus', WAY_PICTURES.versus, 'Versus', 'Against the bot, or a friend beside you'],
  ['online', WAY_PICTURES.online, 'Online', 'A quick match, or a room for up to eight'],
  ['daily', WAY_PICTURES.daily, 'Daily challenge', 'The same pieces for everyone, each day'],
  ['play/classic/40-rows', WAY_PICTURES.race, 'Race the clock', '40 rows, two minutes, or a dig'],
  ['editor', WAY_PICTURES.editor, 'Make a puzzle', 'Draw one to share, or paste a fumen'],
] as const;

export function WaysToPlay(): ReactNode {
  return (
    <nav className="game-links ways" aria-label="More ways to play">
      {WAYS.map(([path, picture, title, text]) => (
        <a key={path} href={hrefOf(path)}>
          <Mosaic className="thumbnail" rows={picture} />
          <b>{title}</b>
          <span>{text}</span>
        </a>
      ))}
    </nav>
  );
}
