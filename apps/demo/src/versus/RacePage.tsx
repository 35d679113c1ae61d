import { type TetrisHandle, type TetrisRoundResult, TetrisVersus } from '@minofall/react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { startingSettingsOf } from '../games';
import { hrefOf } from '../links/route';
import { GamePage } from '../play/GamePage';
import { ReplayOffer } from '../play/ReplayOffer';
import { useSiteProps } from '../play/use-site-props';
import { LoadFailure } from '../ui/LoadFailure';
import { useAsync } from '../ui/use-async';
import { NoRace } from './NoRace';
import { type Challenge, isolated, readChallenge } from './race-link';

const TIPS = (
  <p>
    The link holds a whole game, which plays beside yours, with a mark if it had help. No garbage
    passes between the boards. Finish, and you can challenge your friend back.
  </p>
);

function Race({ from, replay }: Challenge): ReactNode {
  const load = useCallback(
    async () => ({ rules: (await import('./replay-rules')).rulesOfReplay(replay) }),
    [replay],
  );
  const { value: loaded, hasFailed, retry } = useAsync(load);
  const siteProps = useSiteProps();
  const [result, setResult] = useState<TetrisRoundResult>();
  const [isOnlyToWatch, setOnlyToWatch] = useState(false);
  const handle = useRef<TetrisHandle>(null);
  const rival = from && isolated(from);
  const greeting = `${rival || 'A friend'} challenges you`;

  return (
    <GamePage
      title="Race a friend"
      handle={handle}
      bar={
        isOnlyToWatch && (
          <a className="button" href={hrefOf('replay', { replay })}>
            Watch the replay
          </a>
        )
      }
    >
      {hasFailed && <LoadFailure retry={retry}>The race could not be loaded.</LoadFailure>}
      {loaded && (
        <TetrisVersus
          ref={handle}
          opponent={{ replay }}
          rules={loaded.rules}
          {...siteProps}
          labels={{ versus: { raceTitle: greeting, ...(rival && { recording: rival }) } }}
          defaultSettings={startingSettingsOf(loaded.rules)}
          resultActions={result && <ReplayOffer result={result} isRace />}
          tips={TIPS}
          onRoundOver={setResult}
          onError={({ code }) => setOnlyToWatch(code === 'unexpected')}
        />
      )}
    </GamePage>
  );
}

/** Where a "Challenge a friend" link leads. */
export function RacePage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const challenge = readChallenge(query);
  return challenge.replay ? (
    <Race key={challenge.replay} {...challenge} />
  ) : (
    <NoRace from={challenge.from} />
  );
}
