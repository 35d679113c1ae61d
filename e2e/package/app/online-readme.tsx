import { TetrisOnline } from '@minofall/online';

export const Game = () => <TetrisOnline server="http://127.0.0.1:2567" />;
