import { TetrisOnline } from '@minofall/online';
import { offer } from './harness.ts';

const query = new URLSearchParams(location.search);

offer(<TetrisOnline server={query.get('server') ?? ''} join={query.get('code') ?? ''} autoFocus />);
