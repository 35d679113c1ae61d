import type { TetrisHandle, TetrisRoundResult } from '@minofall/react';
import { type ReactNode, useRef, useState } from 'react';
import { STARTING_SETTINGS, VARIANT_RULES } from '../games';
import { absoluteLink } from '../links/navigation';
import { ANY_TEXT, readParams } from '../links/params';
import { hrefOf } from '../links/route';
import { GameStage } from '../play/GameStage';
import { ReplayOffer } from '../play/ReplayOffer';
import { rememberedTheme } from '../play/remembered-theme';
import { LinkNotes } from '../ui/LinkNotes';
import { LoadFailure } from '../ui/LoadFailure';
import { PageHeading } from '../ui/PageHeading';
import { useAsync } from '../ui/use-async';
import { NoServer } from './NoServer';

/** It is fixed when the site is built. */
const SERVER: string | undefined = import.meta.env.VITE_MINOFALL_SERVER;

const loadOnline = () => import('@minofall/online');

const roomLink = (room: string): string => absoluteLink(hrefOf('online', { room }));

interface OnlineProps {
  readonly server: string;
  readonly room: string | undefined;
}

function Online({ server, room }: OnlineProps): ReactNode {
  const { value: loaded, hasFailed, retry } = useAsync(loadOnline);
  const [theme] = useState(rememberedTheme);
  const [result, setResult] = useState<TetrisRoundResult<number>>();
  const handle = useRef<TetrisHandle>(null);

  return (
    <div className="play daily">
      <div className="play-tabs">
        <PageHeading title="Online">Up to eight in a room.</PageHeading>
      </div>
      <GameStage handle={handle}>
        {hasFailed && <LoadFailure retry={retry}>The game could not be loaded.</LoadFailure>}
        {loaded && (
          <loaded.TetrisOnline
            ref={handle}
            server={server}
            join={room}
            rules={VARIANT_RULES}
            roomLink={roomLink}
            theme={theme}
            defaultSettings={STARTING_SETTINGS}
            autoFocus
            onRoundOver={setResult}
          />
        )}
      </GameStage>
      <div className="play-replay">
        {result ? (
          <ReplayOffer result={result} watchTarget="_blank" />
        ) : (
          <p>Finish a round for a replay link.</p>
        )}
      </div>
      <div className="play-about">
        <p>
          A quick match pairs you with whoever else is waiting. To play with friends, make a room
          and send them its link. To try it alone, open this page in a second tab.
        </p>
        <p>
          The rules are those of <a href={hrefOf('versus')}>versus</a>, but nobody can pause. If you
          reload or lose the connection, you come back to the same round.
        </p>
      </div>
    </div>
  );
}

export function OnlinePage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const params = readParams(query);
  const room = params.read('room', ANY_TEXT, null)?.trim() || undefined;
  if (!SERVER) return <NoServer />;
  return (
    <>
      <LinkNotes notes={params.notes()} />
      <Online key={room} server={SERVER} room={room} />
    </>
  );
}
