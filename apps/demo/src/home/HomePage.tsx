import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { WORDMARK } from '../art/pictures';
import { hrefOf, STORYBOOK_HREF } from '../links/route';
import { jsxOf } from '../playground/jsx';
import { defaultSettings } from '../settings/settings';
import { Code } from '../ui/Code';
import { AttractGame } from './AttractGame';
import { GameLinks } from './GameLinks';
import { WaysToPlay } from './WaysToPlay';

const SMALLEST_EMBED = jsxOf({ ...defaultSettings('classic'), mode: 'manual' });

const TOUR = [
  ['playground', 'Playground', 'Change the rules, the pace and the look, then copy the JSX.'],
  ['lab', 'Rotation lab', 'Draw obstacles, turn a piece, and see why it ends up where it does.'],
  ['replay', 'Replays', 'A whole game fits in a link, and a server can check its score.'],
  ['scores', 'High scores', 'A top ten for each kind of game, kept in this browser.'],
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
          <p>Seven falling-blocks games in one React component.</p>
        </div>
        <GameLinks />
        <p className="hero-hint">
          <span className="with-keyboard">
            Press <kbd>1</kbd> to <kbd>7</kbd> to play,
          </span>
          <span className="with-touch">Tap a game to play,</span> or{' '}
          <a href={hrefOf('play/classic')}>choose the pieces and speed first</a>.
        </p>
        <AttractGame />
      </div>
      <WaysToPlay />
      <div className="tour">
        <section>
          <h2>One tag in your app</h2>
          <p>
            It comes styled, and plays by keyboard, touch or gamepad.{' '}
            <a href={STORYBOOK_HREF}>Storybook</a> has every prop, with code to copy.
          </p>
          <Code>{SMALLEST_EMBED}</Code>
        </section>
        <ul>
          {TOUR.map(([path, title, text]) => (
            <li key={path}>
              <a className="tour-link" href={hrefOf(path)}>
                {title}
              </a>
              <p>{text}</p>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
