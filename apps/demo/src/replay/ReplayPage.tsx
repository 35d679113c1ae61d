import { TetrisReplay } from '@minofall/react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { VARIANT_RULES } from '../games';
import { navigate } from '../links/navigation';
import { ANY_TEXT, readParams } from '../links/params';
import { hrefOf } from '../links/route';
import { useTheme } from '../shell/theme';
import { LoadFailure } from '../ui/LoadFailure';
import { PageHeading } from '../ui/PageHeading';
import { useAsync } from '../ui/use-async';

async function loadSample(): Promise<string> {
  return (await import('./sample-replay')).recordSample();
}

function Sample(): ReactNode {
  const { value, hasFailed, retry } = useAsync(loadSample);
  const theme = useTheme();
  if (hasFailed) return <LoadFailure retry={retry}>The sample could not be loaded.</LoadFailure>;
  return value ? (
    <TetrisReplay replay={value} theme={theme} autoPlay />
  ) : (
    <p>Loading the sample…</p>
  );
}

function OpenReplayForm(): ReactNode {
  const [pasted, setPasted] = useState('');

  function open(event: SubmitEvent): void {
    event.preventDefault();
    // A link inside a link would open too, but it makes an ugly address.
    navigate(hrefOf('replay', { replay: pasted.trim().replace(/^\S*#\/replay\?replay=/, '') }));
  }

  return (
    <form className="panel" onSubmit={open}>
      <label className="stacked-field">
        Replay text or link
        <input
          type="text"
          placeholder="Paste it here"
          autoComplete="off"
          spellCheck={false}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
      </label>
      <button type="submit" className="button primary">
        Open replay
      </button>
    </form>
  );
}

export function ReplayPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const replay = readParams(query).read('replay', ANY_TEXT, null);
  const theme = useTheme();
  return (
    <div className="replay">
      <PageHeading title="Replay">
        {replay === null
          ? 'Finish a game to get its replay link, or paste one that you were sent. Until then, here is a minute of the bot.'
          : 'The link holds only the seed and the keys. The engine plays them again, so the score is the true one.'}
      </PageHeading>
      <OpenReplayForm />
      <div className="stage">
        {replay === null ? (
          <Sample />
        ) : (
          <TetrisReplay replay={replay} rules={VARIANT_RULES} theme={theme} autoPlay />
        )}
      </div>
    </div>
  );
}
