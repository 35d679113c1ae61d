import { retroRules } from '@minofall/engine/variants';
import { TetrisOnline, type TetrisOnlineResult } from '@minofall/online';

const server = 'https://play.example.com';

export const Menu = () => <TetrisOnline server={server} />;
export const QuickMatch = () => <TetrisOnline server={server} join="quick" autoFocus />;

export const RoomPage = ({ code }: { code?: string }) => (
  <TetrisOnline server={server} join={code} roomLink={(room) => `/rooms/${room}`} />
);

export function Member({ token, show }: { token: string; show(text: string): void }) {
  function onRoundOver({ side, places }: TetrisOnlineResult) {
    if (side !== null) show(`Place ${places[side]} of ${places.length}`);
  }
  return <TetrisOnline server={server} name="" token={token} onRoundOver={onRoundOver} />;
}

const retro = retroRules();

export const Retro = () => <TetrisOnline server={server} rules={retro} />;
