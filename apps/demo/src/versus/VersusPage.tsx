import { type TetrisHandle, type TetrisRoundResult, TetrisVersus } from '@minofall/react';
import { type ReactNode, useRef, useState } from 'react';
import { GAME_IDS, GAMES, rulesToPlay, STARTING_SETTINGS } from '../games';
import { oneOf, readParams } from '../links/params';
import { hrefOf } from '../links/route';
import { GameStage } from '../play/GameStage';
import { ReplayOffer } from '../play/ReplayOffer';
import { rememberedTheme } from '../play/remembered-theme';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { Tabs } from '../ui/Tabs';

const OPPONENTS = ['bot', 'human'] as const;

const OPPONENT_NAMES = { bot: 'Against the bot', human: 'Two players' };

export function VersusPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const params = readParams(query);
  const game = params.read('game', oneOf(GAME_IDS), 'modern');
  const opponent = params.read('opponent', oneOf(OPPONENTS), 'bot');
  const [theme] = useState(rememberedTheme);
  const [result, setResult] = useState<TetrisRoundResult>();
  const handle = useRef<TetrisHandle>(null);

  return (
    <>
      <LinkNotes notes={params.notes()} />
      <div className="play">
        <div className="play-tabs">
          <Tabs
            label="Games"
            values={GAME_IDS}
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
            key={game}
            ref={handle}
            opponent={opponent}
            rules={rulesToPlay(game)}
            theme={theme ?? GAMES[game].theme}
            defaultSettings={STARTING_SETTINGS}
            autoFocus
            onRoundOver={setResult}
          />
        </GameStage>
        <div className="play-replay">
          {result ? <ReplayOffer result={result} /> : <p>Finish a round for a replay link.</p>}
        </div>
        <div className="play-about">
          <PageHeading title="Versus">
            Both boards get the same pieces, and the last one standing wins.
          </PageHeading>
          <p>
            Two rows at once send one row of garbage, three send two, and four send four. The modern
            game also pays for T-spins and combos.
          </p>
          <p>
            Garbage waits in the meter beside your board, where your own attacks cancel it. Once its
            marks are wide and red, it rises with your next piece that clears nothing.
          </p>
        </div>
      </div>
    </>
  );
}
