import {
  Tetris,
  type TetrisFailure,
  type TetrisHandle,
  type TetrisResult,
  type TetrisTheme,
} from '@minofall/react';
import { type ReactNode, useRef, useState } from 'react';
import {
  BOSS_KEY,
  GAME_IDS,
  GAMES,
  type GameId,
  modesOf,
  rulesToPlay,
  startingSettingsOf,
} from '../games';
import { navigate } from '../links/navigation';
import { MODES, type ModeId, titleWithMode } from '../modes';
import { seedOf } from '../settings/settings';
import { ThemeField } from '../settings/ThemeField';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { Tabs } from '../ui/Tabs';
import { GameStage } from './GameStage';
import { PlayTips } from './PlayTips';
import { type PlayParams, playHref, readPlayOptions, saveKey } from './play-options';
import { ReplayOffer } from './ReplayOffer';
import { rememberedTheme, rememberTheme } from './remembered-theme';
import { StartInManualMode } from './StartInManualMode';

interface PlayPageProps {
  readonly game: GameId;
  readonly mode: ModeId;
  readonly query: URLSearchParams;
}

interface PlayTabsProps extends Omit<PlayPageProps, 'query'> {
  readonly theme: TetrisTheme | undefined;
}

function PlayTabs({ game, mode, theme }: PlayTabsProps): ReactNode {
  return (
    <div className="play-tabs">
      <Tabs
        label="Games"
        values={GAME_IDS}
        current={game}
        nameOf={(id) => GAMES[id].title}
        hrefOf={(id) => playHref(id, modesOf(id).includes(mode) ? mode : 'endless', { theme })}
      />
      {modesOf(game).length > 1 && (
        <Tabs
          label="Modes"
          values={modesOf(game)}
          current={mode}
          nameOf={(id) => MODES[id].title}
          hrefOf={(id) => playHref(game, id, { theme })}
        />
      )}
    </div>
  );
}

export function PlayPage({ game, mode, query }: PlayPageProps): ReactNode {
  const { title, description, theme: ownTheme } = GAMES[game];
  const rules = rulesToPlay(game);
  const { task, props: modeProps } = MODES[mode];
  const [chosenTheme, setChosenTheme] = useState(rememberedTheme);
  const usualTheme = chosenTheme ?? ownTheme;
  const { options, notes } = readPlayOptions(query, usualTheme);
  // A theme that came with a link is not stored, but the links to other games and modes keep it.
  const linkedTheme = options.theme === usualTheme ? undefined : options.theme;
  const handle = useRef<TetrisHandle>(null);
  const [result, setResult] = useState<TetrisResult>();
  const [isSaved, setSaved] = useState(true);
  const persistKey = saveKey(game, mode, options.seed);

  function change(changes: PlayParams): void {
    navigate(playHref(game, mode, { ...options, theme: linkedTheme, ...changes }), 'replaceState');
  }

  function chooseTheme(theme: TetrisTheme | undefined): void {
    rememberTheme(theme);
    setChosenTheme(theme);
    change({ theme: theme === ownTheme ? undefined : theme });
    // The button that resets the theme is about to disappear, so the focus moves to the game.
    if (!theme) handle.current?.focus();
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
        <PlayTabs game={game} mode={mode} theme={linkedTheme} />
        <GameStage handle={handle}>
          <Tetris
            key={persistKey}
            ref={handle}
            rules={rules}
            defaultSettings={startingSettingsOf(rules)}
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
          >
            {options.start && <StartInManualMode />}
          </Tetris>
        </GameStage>
        <div className="play-replay">
          {result ? (
            <ReplayOffer result={result} isRace={mode !== 'endless'} />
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
          <div className="play-theme">
            <ThemeField value={options.theme} onChange={chooseTheme} />
            {chosenTheme && (
              <button type="button" className="button quiet" onClick={() => chooseTheme(undefined)}>
                Give each game its own theme
              </button>
            )}
          </div>
          <PlayTips game={game} mode={mode} />
        </div>
      </div>
    </>
  );
}
