import { TetrisOnline, type TetrisOnlineResult } from '@minofall/online';
import { hydrateRoot } from 'react-dom/client';

const server = new URLSearchParams(location.search).get('server') ?? '';

async function show({ side, getReplay }: TetrisOnlineResult): Promise<void> {
  const output = document.querySelector('body > output') as HTMLElement;
  output.textContent = JSON.stringify({ side, replay: await getReplay() });
}

hydrateRoot(
  document.getElementById('app') as HTMLElement,
  <TetrisOnline server={server} join="quick" onRoundOver={show} />,
);
