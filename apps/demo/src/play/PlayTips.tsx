import type { ReactNode } from 'react';
import { type GameId, rulesToPlay } from '../games';
import { hrefOf } from '../links/route';
import { type ModeId, withMode } from '../modes';

interface PlayTipsProps {
  readonly game: GameId;
  readonly mode: ModeId;
}

/** What would surprise a player who knows the other games. */
const OWN_TIPS: Partial<Record<GameId, ReactNode>> = {
  retro: (
    <>
      <li>
        There is no hard drop:{' '}
        <span className="with-keyboard">
          hold <kbd>↓</kbd>
        </span>
        <span className="with-touch">drag down</span> to lower a piece, for a point a row.
      </li>
      <li>A held move repeats slowly, as on the cartridge, until you set your own handling.</li>
    </>
  ),
  spiteful: (
    <>
      <li>
        There is no gravity or preview, and pieces turn clockwise only. A piece locks when you drop
        it, or lower it once more after it lands.
      </li>
      <li>
        The idea and the rules come from qntm’s <a href="https://qntm.org/hatetris">HATETRIS</a>.
      </li>
    </>
  ),
};

export function PlayTips({ game, mode }: PlayTipsProps): ReactNode {
  const { actions, topOut } = rulesToPlay(game);
  return (
    <ul className="tips">
      {OWN_TIPS[game]}
      {topOut === 'clear' && mode === 'endless' && (
        <li>It never ends by itself. To finish with your score, pause and choose End game.</li>
      )}
      <li className="with-keyboard">
        <kbd>/</kbd> or <kbd>F1</kbd> shows every key. Hold <kbd>R</kbd> to restart.{' '}
        {actions.includes('rotate180') && (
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
