import { TetrisOnline } from '@minofall/online';
import { offer, offerGame } from './harness.ts';

const query = new URLSearchParams(location.search);

offer(
  <TetrisOnline
    server={query.get('server') ?? ''}
    join={query.get('code') ?? ''}
    onStart={offerGame}
    autoFocus
  />,
);
