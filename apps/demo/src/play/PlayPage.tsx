import { Tetris, type TetrisFailure, type TetrisResult } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { GAME_IDS, GAMES, type GameId } from '../games';
import { navigate } from '../links/navigation';
import { hrefOf } from '../links/route';
import { MODE_IDS, MODES, type ModeId, titleWithMode, withMode } from '../modes';
import { seedOf } from '../settings/settings';
import { ThemeField } from '../settings/ThemeField';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { Tabs } from '../ui/Tabs';
import { type PlayOptions, playHref, readPlayOptions, saveKey } from './play-options';
import { ReplayOffer } from './ReplayOffer';

const BOSS_KEY = 'Backquote';

interface PlayPageProps {
  readonly game: GameId;
  readonly mode: ModeId;
  readonly query: URLSearchParams;
}

function PlayTabs({ game, mode }: Omit<PlayPageProps, 'query'>): ReactNode {
  return (
    <div className="play-tabs">
      <Tabs
        label="Games"
        values={GAME_IDS}
        current={game}
        nameOf={(id) => GAMES[id].title}
        hrefOf={(id) => playHref(id, mode)}
      />
      <Tabs
        label="Modes"
        values={MODE_IDS}
        current={mode}
        nameOf={(id) => MODES[id].title}
        hrefOf={(id) => playHref(game, id)}
      />
    </div>
  );
}

export function PlayPage({ game, mode, query }: PlayPageProps): ReactNode {
  const { title, description, rules } = GAMES[game];
  const { task, props: modeProps } = MODES[mode];
  const { options, notes } = readPlayOptions(game, query);
  const [result, setResult] = useState<TetrisResult>();
  const [isSaved, setSaved] = useState(true);
  const persistKey = saveKey(game, mode, options.seed);

  function change(changes: Partial<PlayOptions>): void {
    navigate(playHref(game, mode, { ...options, ...changes }), 'replaceState');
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
        <PlayTabs game={game} mode={mode} />
        <div className="stage">
          <Tetris
            key={persistKey}
            rules={rules}
            {...modeProps}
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
          <PageHeading title={titleWithMode(title, mode)}>
            {task && <b>{task} </b>}
            {description}
          </PageHeading>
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
              <a href={hrefOf(withMode('scores', mode))}>high scores</a>.
            </li>
          </ul>
        </div>
      </div>
    </>
  );
}
