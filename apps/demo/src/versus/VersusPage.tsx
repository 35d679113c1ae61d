import {
  type TetrisHandle,
  type TetrisRoundResult,
  TetrisVersus,
  useTetris,
} from '@minofall/react';
import { Activity, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import {
  GAMES,
  type GameId,
  MATCH_GAMES,
  matchModesOf,
  rulesToPlay,
  startingSettingsOf,
} from '../games';
import { ANY_TEXT, oneOf, readParams } from '../links/params';
import { hrefOf, parseRoute } from '../links/route';
import { MODES } from '../modes';
import { GameStage } from '../play/GameStage';
import { ReplayOffer } from '../play/ReplayOffer';
import { rememberedTheme } from '../play/remembered-theme';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { Tabs } from '../ui/Tabs';
import { RoundReplay } from './RoundReplay';
import { useLeaveQuestion } from './use-leave-question';

const OPPONENTS = ['bot', '2-bots', '3-bots', 'human'] as const;

const OPPONENT_NAMES = {
  bot: '1 bot',
  '2-bots': '2 bots',
  '3-bots': '3 bots',
  human: 'Two players',
};

const BOTS = { bot: 1, '2-bots': 2, '3-bots': 3, human: undefined };

interface SeriesProps {
  readonly game: GameId;
  readonly opponent: (typeof OPPONENTS)[number];
  /** The replay of a round, while it is being watched. */
  readonly watched: string | null;
}

function readSeries(query: URLSearchParams): SeriesProps & { readonly notes: readonly string[] } {
  const params = readParams(query);
  const game = params.read('game', oneOf(MATCH_GAMES), 'modern');
  const opponent = params.read('opponent', oneOf(OPPONENTS), 'bot');
  const watched = params.read('watch', ANY_TEXT, null);
  return { game, opponent, watched, notes: params.notes() };
}

function OnStartScreen({ run }: { readonly run: () => void }): ReactNode {
  const isReady = useTetris(({ status }) => status === 'ready');
  useEffect(() => {
    if (isReady) run();
  }, [isReady, run]);
  return null;
}

function Series({ game, opponent, watched }: SeriesProps): ReactNode {
  const rules = rulesToPlay(game);
  const [mode = 'endless'] = matchModesOf(game);
  const { task, props: modeProps } = MODES[mode];
  const [theme] = useState(rememberedTheme);
  const [result, setResult] = useState<TetrisRoundResult<number>>();
  const [isUnderWay, setUnderWay] = useState(false);
  const dropSeries = useCallback(() => setUnderWay(false), []);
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

  return (
    <>
      {watched !== null && (
        <RoundReplay replay={watched} backHref={hrefOf('versus', { game, opponent })} />
      )}
      <Activity mode={watched === null ? 'visible' : 'hidden'}>
        <div className="play">
          <div className="play-tabs">
            <Tabs
              label="Games"
              values={MATCH_GAMES}
              current={game}
              nameOf={(id) => GAMES[id].title}
              hrefOf={(id) => hrefOf('versus', { game: id, opponent })}
            />
            <Tabs
              label="Opponents"
              values={OPPONENTS}
              current={opponent}
              nameOf={(id) => OPPONENT_NAMES[id]}
              hrefOf={(id) => hrefOf('versus', { game, opponent: id })}
            />
          </div>
          <GameStage handle={handle}>
            <TetrisVersus
              ref={handle}
              opponent={opponent === 'human' ? 'human' : 'bot'}
              bots={BOTS[opponent]}
              rules={rules}
              {...modeProps}
              theme={theme ?? GAMES[game].theme}
              defaultSettings={startingSettingsOf(rules)}
              autoFocus
              onRoundOver={noteRound}
            >
              <OnStartScreen run={dropSeries} />
            </TetrisVersus>
          </GameStage>
          <div className="play-replay">
            {result ? (
              <ReplayOffer
                result={result}
                watchHrefOf={(watch) => hrefOf('versus', { game, opponent, watch })}
              />
            ) : (
              <p>Finish a round for a replay link.</p>
            )}
          </div>
          <div className="play-about">
            <PageHeading title="Versus">
              {task && <b>{task} </b>}
              All boards get the same pieces, and the {task ? 'highest score' : 'last one standing'}{' '}
              wins.
            </PageHeading>
            <p>
              Two rows at once send one row of garbage, three send two, and four send four. The
              modern game and Zen also pay for T-spins and combos.
            </p>
            <p>
              Garbage waits in the meter beside your board, where your own attacks cancel it. Once
              its marks are wide and red, it rises with your next piece that clears nothing.
            </p>
          </div>
        </div>
      </Activity>
    </>
  );
}

export function VersusPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { notes, ...series } = readSeries(query);
  return (
    <>
      <LinkNotes notes={notes} />
      <Series key={`${series.game}/${series.opponent}`} {...series} />
    </>
  );
}
