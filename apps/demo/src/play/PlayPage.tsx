import { Tetris, type TetrisFailure, type TetrisResult } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { GAME_IDS, GAMES, type GameId } from '../games';
import { navigate } from '../links/navigation';
import { hrefOf } from '../links/route';
import { seedOf } from '../settings/settings';
import { ThemeField } from '../settings/ThemeField';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { type PlayOptions, playHref, readPlayOptions, saveKey } from './play-options';
import { ReplayOffer } from './ReplayOffer';

const BOSS_KEY = 'Backquote';

interface PlayPageProps {
  readonly game: GameId;
  readonly query: URLSearchParams;
}

function GameTabs({ game }: { readonly game: GameId }): ReactNode {
  return (
    <nav className="segments play-tabs" aria-label="Games">
      {GAME_IDS.map((id) => (
        <a
          key={id}
          className="option"
          href={hrefOf(`play/${id}`)}
          aria-current={id === game ? 'page' : undefined}
        >
          {GAMES[id].title}
        </a>
      ))}
    </nav>
  );
}

export function PlayPage({ game, query }: PlayPageProps): ReactNode {
  const { title, description, rules } = GAMES[game];
  const { options, notes } = readPlayOptions(game, query);
  const [result, setResult] = useState<TetrisResult>();
  const [isSaved, setSaved] = useState(true);
  const persistKey = saveKey(game, options.seed);

  function change(changes: Partial<PlayOptions>): void {
    navigate(playHref(game, { ...options, ...changes }), 'replaceState');
  }

  function finish(finished: TetrisResult): void {
    setResult(finished);
    // A reload now shows the start screen, and does not begin a game unasked.
    if (options.start) change({ start: false });
  }

  function noteFailure({ code }: TetrisFailure): void {
    if (code === 'gameNotSaved' || code === 'savesNotLoaded') setSaved(false);
  }

  return (
    <>
      <LinkNotes notes={notes} />
      <div className="play">
        <GameTabs game={game} />
        <div className="stage">
          <Tetris
            key={persistKey}
            rules={rules}
            seed={seedOf(options.seed)}
            theme={options.theme}
            autoStart={options.start}
            autoFocus
            hint
            keymap={{ boss: [...(rules.keys?.boss ?? []), BOSS_KEY] }}
            bossCovers="window"
            persistKey={persistKey}
            onGameOver={finish}
            onFailure={noteFailure}
          />
        </div>
        <div className="play-replay">
          {result ? (
            <ReplayOffer result={result} />
          ) : (
            <p>{isSaved ? 'Saved as you play.' : 'Saving has failed.'} Finish for a replay link.</p>
          )}
        </div>
        <div className="play-about">
          <PageHeading title={title}>{description}</PageHeading>
          {options.seed && (
            <p>
              The seed <code>{options.seed}</code> deals the same pieces every time.
            </p>
          )}
          <ThemeField value={options.theme} onChange={(theme) => change({ theme })} />
          <ul className="tips">
            <li className="with-keyboard">
              The boss key, <kbd>`</kbd>, hides the whole page. Any key brings it back, and{' '}
              <kbd>Esc</kbd> quits without a trace.
            </li>
            <li>For the start screen, pause, end the game and choose Menu.</li>
            <li>
              A game with hints or the bot stays out of the{' '}
              <a href={hrefOf('scores')}>high scores</a>.
            </li>
          </ul>
        </div>
      </div>
    </>
  );
}
