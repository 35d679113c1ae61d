import { type TetrisHandle, type TetrisRoundResult, TetrisVersus } from '@minofall/react';
import { Activity, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { type GameId, MATCH_GAMES, matchModesOf, rulesToPlay, startingSettingsOf } from '../games';
import { ANY_TEXT, oneOf, readParams } from '../links/params';
import { hrefOf, parseRoute } from '../links/route';
import { MODES } from '../modes';
import { GamePage } from '../play/GamePage';
import { gameOption, Picker } from '../play/Picker';
import { ReplayOffer } from '../play/ReplayOffer';
import { useSiteProps } from '../play/use-site-props';
import { OnStatus } from './OnStatus';
import { RoundReplay } from './RoundReplay';
import { useLeaveQuestion } from './use-leave-question';
import { VersusTips } from './VersusTips';

const OPPONENTS = ['bot', '2-bots', '3-bots', 'human'] as const;

const OPPONENT_OPTIONS = {
  bot: { title: '1 bot', text: 'A duel, at the level that you choose' },
  '2-bots': { title: '2 bots', text: 'Three boards, and one winner' },
  '3-bots': { title: '3 bots', text: 'Four boards, and one winner' },
  human: { title: 'Two players', text: 'Share a keyboard, or add a gamepad' },
};

const BOTS = { bot: 1, '2-bots': 2, '3-bots': 3, human: undefined };

interface SeriesProps {
  readonly game: GameId;
  readonly opponent: (typeof OPPONENTS)[number];
  /** The replay of a round, while it is being watched. */
  readonly watched: string | null;
  readonly notes: readonly string[];
}

function readSeries(query: URLSearchParams): SeriesProps {
  const params = readParams(query);
  const game = params.read('game', oneOf(MATCH_GAMES), 'modern');
  const opponent = params.read('opponent', oneOf(OPPONENTS), 'bot');
  const watched = params.read('watch', ANY_TEXT, null);
  return { game, opponent, watched, notes: params.notes() };
}

function Series({ game, opponent, watched, notes }: SeriesProps): ReactNode {
  const rules = rulesToPlay(game);
  const [mode = 'endless'] = matchModesOf(game);
  const siteProps = useSiteProps();
  const [result, setResult] = useState<TetrisRoundResult<number>>();
  const [isUnderWay, setUnderWay] = useState(false);
  const dropSeries = useCallback(() => setUnderWay(false), []);
  const dropResult = useCallback(() => setResult(undefined), []);
  const handle = useRef<TetrisHandle>(null);

  const keepsSeries = useCallback(
    (hash: string) => {
      const { page, query } = parseRoute(hash);
      const next = readSeries(query);
      return page === 'versus' && next.game === game && next.opponent === opponent;
    },
    [game, opponent],
  );
  useLeaveQuestion(isUnderWay, keepsSeries);

  useEffect(() => {
    if (watched === null) handle.current?.focus();
  }, [watched]);

  function noteRound(round: TetrisRoundResult<number>): void {
    setResult(round);
    setUnderWay(!round.isFinal && round.wins.some(Boolean));
  }

  const pickers = (
    <>
      <Picker
        label="Game"
        values={MATCH_GAMES}
        current={game}
        optionOf={gameOption}
        hrefOf={(id) => hrefOf('versus', { game: id, opponent })}
      />
      <Picker
        label="Opponent"
        values={OPPONENTS}
        current={opponent}
        optionOf={(id) => OPPONENT_OPTIONS[id]}
        hrefOf={(id) => hrefOf('versus', { game, opponent: id })}
      />
    </>
  );
  const watchHrefOf = (watch: string) => hrefOf('versus', { game, opponent, watch });

  return (
    <>
      {watched !== null && (
        <RoundReplay replay={watched} backHref={hrefOf('versus', { game, opponent })} />
      )}
      <Activity mode={watched === null ? 'visible' : 'hidden'}>
        <GamePage title="Versus" handle={handle} bar={pickers} notes={notes}>
          <TetrisVersus
            ref={handle}
            opponent={opponent === 'human' ? 'human' : 'bot'}
            bots={BOTS[opponent]}
            rules={rules}
            {...MODES[mode].props}
            {...siteProps}
            defaultSettings={startingSettingsOf(rules)}
            onRoundOver={noteRound}
            resultActions={result && <ReplayOffer result={result} watchHrefOf={watchHrefOf} />}
            tips={<VersusTips mode={mode} />}
          >
            <OnStatus status="ready" run={dropSeries} />
            <OnStatus status="playing" run={dropResult} />
          </TetrisVersus>
        </GamePage>
      </Activity>
    </>
  );
}

export function VersusPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const series = readSeries(query);
  return <Series key={`${series.game}/${series.opponent}`} {...series} />;
}
