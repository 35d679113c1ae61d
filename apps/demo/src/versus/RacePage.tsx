import { type TetrisHandle, type TetrisRoundResult, TetrisVersus } from '@minofall/react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { startingSettingsOf } from '../games';
import { ANY_TEXT, readParams } from '../links/params';
import { hrefOf } from '../links/route';
import { GameStage } from '../play/GameStage';
import { ReplayOffer } from '../play/ReplayOffer';
import { rememberedTheme } from '../play/remembered-theme';
import { LoadFailure } from '../ui/LoadFailure';
import { PageHeading } from '../ui/PageHeading';
import { useAsync } from '../ui/use-async';

function Race({ replay }: { readonly replay: string }): ReactNode {
  const load = useCallback(
    async () => ({ rules: (await import('./replay-rules')).rulesOfReplay(replay) }),
    [replay],
  );
  const { value: loaded, hasFailed, retry } = useAsync(load);
  const [theme] = useState(rememberedTheme);
  const [result, setResult] = useState<TetrisRoundResult>();
  const [isOnlyToWatch, setOnlyToWatch] = useState(false);
  const handle = useRef<TetrisHandle>(null);

  return (
    <div className="play daily">
      <div className="play-tabs">
        <PageHeading title="Race a friend">
          {isOnlyToWatch ? (
            <a href={hrefOf('replay', { replay })}>Watch the replay</a>
          ) : (
            'The same pieces, side by side.'
          )}
        </PageHeading>
      </div>
      <GameStage handle={handle}>
        {hasFailed && <LoadFailure retry={retry}>The race could not be loaded.</LoadFailure>}
        {loaded && (
          <TetrisVersus
            ref={handle}
            opponent={{ replay }}
            rules={loaded.rules}
            theme={theme}
            defaultSettings={startingSettingsOf(loaded.rules)}
            autoFocus
            onRoundOver={setResult}
            onError={({ code }) => setOnlyToWatch(code === 'unexpected')}
          />
        )}
      </GameStage>
      <div className="play-replay">
        {result && <ReplayOffer result={result} isRace />}
        {!result && !isOnlyToWatch && <p>Finish for a link to send back.</p>}
      </div>
      <div className="play-about">
        <p>
          The link holds a whole game, which plays beside yours, with a mark if it had help. No
          garbage passes between the boards. To set a challenge of your own, finish a race such as{' '}
          <a href={hrefOf('play/modern/40-rows')}>40 rows</a>.
        </p>
      </div>
    </div>
  );
}

/** Where a "Challenge a friend" link leads. */
export function RacePage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const replay = readParams(query).read('replay', ANY_TEXT, null) ?? '';
  return <Race key={replay} replay={replay} />;
}
