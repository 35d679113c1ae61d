import type { ReactNode } from 'react';
import { hrefOf } from '../links/route';
import { type ModeId, withMode } from '../modes';

interface PlayTipsProps {
  readonly mode: ModeId;
  readonly hasHalfTurn: boolean;
}

export function PlayTips({ mode, hasHalfTurn }: PlayTipsProps): ReactNode {
  return (
    <ul className="tips">
      <li className="with-keyboard">
        <kbd>/</kbd> or <kbd>F1</kbd> shows every key. Hold <kbd>R</kbd> to restart.{' '}
        {hasHalfTurn && (
          <>
            <kbd>A</kbd> is the half turn.
          </>
        )}
      </li>
      <li>
        Settings, on the start and pause screens, changes{' '}
        <span className="with-keyboard">the keys</span>
        <span className="with-touch">the touch controls</span> and their speed, for all the games.
      </li>
      <li className="with-keyboard">
        The boss key, <kbd>`</kbd>, hides the whole page. Any key brings it back.
      </li>
      <li>For the start screen, pause, end the game and choose Menu.</li>
      <li>
        A game with hints or the bot stays out of the{' '}
        <a href={hrefOf(withMode('scores', mode))}>high scores</a>.
      </li>
    </ul>
  );
}
