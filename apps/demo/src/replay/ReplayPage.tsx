import { type ReactNode, type SubmitEvent, useState } from 'react';
import { navigate } from '../links/navigation';
import { ANY_TEXT, readParams } from '../links/params';
import { hrefOf } from '../links/route';
import { GamePage } from '../play/GamePage';
import { Icon } from '../shell/Icon';
import { Menu } from '../shell/Menu';
import { LoadFailure } from '../ui/LoadFailure';
import { useAsync } from '../ui/use-async';
import { SiteReplay } from './SiteReplay';

async function loadSample(): Promise<string> {
  return (await import('./sample-replay')).recordSample();
}

function Sample(): ReactNode {
  const { value, hasFailed, retry } = useAsync(loadSample);
  if (hasFailed) return <LoadFailure retry={retry}>The sample could not be loaded.</LoadFailure>;
  return value ? <SiteReplay replay={value} /> : <p>Loading the sample…</p>;
}

function OpenReplayForm(): ReactNode {
  const [pasted, setPasted] = useState('');

  function open(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
    // A link inside a link would open too, but it makes an ugly address.
    navigate(hrefOf('replay', { replay: pasted.trim().replace(/^\S*#\/replay\?replay=/, '') }));
  }

  return (
    <form className="menu-form" onSubmit={open}>
      <p>
        A replay holds only the seed and the keys. The engine plays them again, so its score is the
        true one.
      </p>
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
  const bar = (
    <>
      <Menu
        label="Open a replay"
        face={
          <>
            <span>Open</span>
            <Icon name="open" />
          </>
        }
      >
        <OpenReplayForm />
      </Menu>
      <a className="bar-button" href={hrefOf('play', { start: true })}>
        <span>Play now</span>
      </a>
    </>
  );
  return (
    <GamePage title="Replay" bar={bar}>
      {replay === null ? <Sample /> : <SiteReplay replay={replay} />}
    </GamePage>
  );
}
