import type { TetrisHandle, TetrisRoundResult } from '@minofall/react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { STARTING_SETTINGS, VARIANT_RULES } from '../games';
import { absoluteLink } from '../links/navigation';
import { ANY_TEXT, readParams } from '../links/params';
import { hrefOf } from '../links/route';
import { GamePage } from '../play/GamePage';
import { ReplayOffer } from '../play/ReplayOffer';
import { useSiteProps } from '../play/use-site-props';
import { LoadFailure } from '../ui/LoadFailure';
import { useAsync } from '../ui/use-async';
import { OnStatus } from '../versus/OnStatus';
import { NoServer } from './NoServer';

/** It is fixed when the site is built. */
const SERVER: string | undefined = import.meta.env.VITE_MINOFALL_SERVER;

const loadOnline = () => import('@minofall/online');

const roomLink = (room: string): string => absoluteLink(hrefOf('online', { room }));

interface OnlineProps {
  readonly server: string;
  readonly room: string | undefined;
  readonly notes: readonly string[];
}

const TIPS = (
  <>
    <p>
      A quick match pairs you with whoever else is waiting. To play with up to seven friends, make a
      room and send them its link. To try it alone, open this page in a second tab.
    </p>
    <p>Nobody can pause. If you reload or lose the connection, you come back to the same round.</p>
  </>
);

function Online({ server, room, notes }: OnlineProps): ReactNode {
  const { value: loaded, hasFailed, retry } = useAsync(loadOnline);
  const siteProps = useSiteProps();
  const [result, setResult] = useState<TetrisRoundResult<number>>();
  const dropResult = useCallback(() => setResult(undefined), []);
  const handle = useRef<TetrisHandle>(null);

  return (
    <GamePage title="Online" handle={handle} notes={notes}>
      {hasFailed && <LoadFailure retry={retry}>The game could not be loaded.</LoadFailure>}
      {loaded && (
        <loaded.TetrisOnline
          ref={handle}
          server={server}
          join={room}
          rules={VARIANT_RULES}
          roomLink={roomLink}
          {...siteProps}
          defaultSettings={STARTING_SETTINGS}
          onRoundOver={setResult}
          resultActions={result && <ReplayOffer result={result} watchTarget="_blank" />}
          tips={TIPS}
        >
          <OnStatus status="ready" run={dropResult} />
          <OnStatus status="playing" run={dropResult} />
        </loaded.TetrisOnline>
      )}
    </GamePage>
  );
}

export function OnlinePage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const params = readParams(query);
  const room = params.read('room', ANY_TEXT, null)?.trim() || undefined;
  if (!SERVER) return <NoServer />;
  return <Online key={room} server={SERVER} room={room} notes={params.notes()} />;
}
