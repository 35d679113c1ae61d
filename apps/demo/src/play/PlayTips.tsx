import type { ReactNode } from 'react';
import { GAMES, type GameId, rulesToPlay } from '../games';
import { hrefOf } from '../links/route';
import { type ModeId, withMode } from '../modes';

interface PlayTipsProps {
  readonly game: GameId;
  readonly mode: ModeId;
  readonly seed: string;
}

/** What would surprise a player who knows the other games. */
const OWN_TIPS: Partial<Record<GameId, ReactNode>> = {
  retro: (
    <>
      <li>There is no hard drop. Lowering a piece yourself scores a point a row.</li>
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

/** Help lists the player's own keys above these tips, so they name none. */
export function PlayTips({ game, mode, seed }: PlayTipsProps): ReactNode {
  return (
    <>
      <p>{GAMES[game].description}</p>
      <ul>
        {OWN_TIPS[game]}
        {rulesToPlay(game).topOut === 'clear' && mode === 'endless' && (
          <li>It never ends by itself. To finish with your score, pause and choose End game.</li>
        )}
        {seed && (
          <li>
            The seed <code>{seed}</code> deals the same pieces every time.
          </li>
        )}
        <li className="with-keyboard">
          The boss key hides the whole page. Any key brings it back.
        </li>
        <li>
          A game with hints or the bot stays out of the{' '}
          <a href={hrefOf(withMode('scores', mode))}>high scores</a>.
        </li>
      </ul>
    </>
  );
}
