import { Tetris, type TetrisHandle, useTetrisResult } from '@minofall/react';
import { type ReactNode, useRef } from 'react';
import { BOSS_KEY, GAME_IDS, GAMES, type GameId, modesOf, startingSettingsOf } from '../games';
import { MODES, type ModeId, titleWithMode } from '../modes';
import { ChooseKind } from '../scores/ChooseKind';
import { kindProps } from '../scores/table-kind';
import { seedOf } from '../settings/settings';
import { GamePage } from './GamePage';
import { gameOption, Picker } from './Picker';
import { PlayTips } from './PlayTips';
import { playHref, readPlayOptions, saveKey } from './play-options';
import { ReplayOffer } from './ReplayOffer';
import { StartInManualMode } from './StartInManualMode';
import { useSiteProps } from './use-site-props';

interface PlayPageProps {
  readonly game: GameId;
  readonly mode: ModeId;
  readonly query: URLSearchParams;
}

function Offer({ isRace }: { readonly isRace: boolean }): ReactNode {
  const result = useTetrisResult();
  return result && <ReplayOffer result={result} isRace={isRace} />;
}

export function PlayPage({ game, mode, query }: PlayPageProps): ReactNode {
  const modes = modesOf(game);
  const siteProps = useSiteProps();
  const { seed, start, kind, linkedTheme, notes } = readPlayOptions(game, query, siteProps.theme);
  const { rules, ...pacing } = kindProps(game, kind);
  const handle = useRef<TetrisHandle>(null);
  const persistKey = saveKey(game, mode, seed, kind);

  const pickers = (
    <>
      <Picker
        label="Game"
        values={GAME_IDS}
        current={game}
        optionOf={gameOption}
        hrefOf={(id) => playHref(id, modesOf(id).includes(mode) ? mode : 'endless', linkedTheme)}
      />
      {modes.length > 1 && (
        <Picker
          label="Mode"
          values={modes}
          current={mode}
          optionOf={(id) => ({ title: MODES[id].title, text: MODES[id].task })}
          hrefOf={(id) => playHref(game, id, linkedTheme)}
        />
      )}
    </>
  );

  return (
    <GamePage
      title={titleWithMode(GAMES[game].title, mode)}
      handle={handle}
      bar={pickers}
      notes={notes}
    >
      <Tetris
        key={persistKey}
        ref={handle}
        rules={rules}
        {...pacing}
        defaultSettings={startingSettingsOf(rules)}
        {...MODES[mode].props}
        seed={seedOf(seed)}
        {...siteProps}
        autoStart={start}
        hint
        keymap={{ boss: [...(rules.keys?.boss ?? []), BOSS_KEY] }}
        bossCovers="window"
        persistKey={persistKey}
        resultActions={<Offer isRace={mode !== 'endless'} />}
        tips={<PlayTips game={game} mode={mode} seed={seed} />}
      >
        {kind && <ChooseKind kind={kind} />}
        {start && <StartInManualMode />}
      </Tetris>
    </GamePage>
  );
}
