import { MAX_WINS, type RoomPlayer, type RoomState } from '@minofall/engine/internal';
import {
  TetrisButton,
  TetrisChoiceField,
  type TetrisScreenProps,
  useTetrisLabels,
} from '@minofall/react';
import { countTo, isolate, SettingsAndHelp, useVersusLabels } from '@minofall/react/internal';
import type { ReactNode } from 'react';
import { useModel, useProps, useRoom, useVisit } from '../context';
import { canGiveName, ownPlayer } from '../model/room';
import { nameGame, namePlayers, useOnlineLabels } from '../wording';
import { Card } from './Card';
import { GameField, NameField } from './fields';
import { Invitation } from './Invitation';
import { Outlook } from './Outlook';

interface RoomProps {
  readonly room: RoomState;
}

function readinessOf({ isConnected, isReady }: RoomPlayer): 'offline' | 'ready' | 'notReady' {
  if (!isConnected) return 'offline';
  return isReady ? 'ready' : 'notReady';
}

function Players({ room: { players, you, maker } }: RoomProps): ReactNode {
  const { send } = useModel();
  const labels = useOnlineLabels();
  const versus = useVersusLabels();
  const names = namePlayers(useProps(), players);
  return (
    <ul className="minofall-players" aria-label={labels.players}>
      {players.map((player, index) => (
        <li key={player.id} data-readiness={readinessOf(player)}>
          <bdi>{names[index]}</bdi>
          {player.id === you && <span className="minofall-tag">{versus.you}</span>}
          {player.id === maker && <span className="minofall-tag">{labels.maker}</span>}
          <span className="minofall-readiness">{labels[readinessOf(player)]}</span>
          {you === maker && player.id !== you && (
            <TetrisButton
              aria-label={labels.remove(isolate(`${names[index]}`))}
              onClick={() => send('remove', player.id)}
            >
              ×
            </TetrisButton>
          )}
        </li>
      ))}
    </ul>
  );
}

function Naming({ room }: RoomProps): ReactNode {
  const { visit } = useModel();
  const { save } = useTetrisLabels();
  const isFixed = useProps().name !== undefined;
  if (isFixed || !canGiveName(room)) return null;
  const enter = (): void => visit.enter({ kind: 'join', code: room.code });
  return (
    <div className="minofall-naming">
      <NameField onEnter={enter} />
      <TetrisButton onClick={enter}>{save}</TetrisButton>
    </div>
  );
}

/** The game and the wins: controls for the room's maker, and a line of text for the others. */
function Setup({ room }: RoomProps): ReactNode {
  const { send } = useModel();
  const { locale } = useTetrisLabels();
  const labels = useOnlineLabels();
  const versus = useVersusLabels();
  const offer = useVisit(({ games }) => games?.find(({ name }) => name === room.game));
  if (room.maker !== room.you || room.phase !== 'lobby') {
    const game = nameGame(labels, offer ?? { name: room.game });
    const wins = labels.winsNeeded(room.winsNeeded);
    return (
      <div className="minofall-note">{room.kind === 'quick' ? game : `${game} · ${wins}`}</div>
    );
  }
  const wins = {
    name: 'winsNeeded',
    label: versus.winsNeeded,
    value: room.winsNeeded,
    options: countTo(MAX_WINS).map((value) => ({ value, label: value.toLocaleString(locale) })),
    choose: (winsNeeded: number) => send('setup', { winsNeeded }),
  };
  return (
    <>
      <GameField choose={(game) => send('setup', { game })} />
      <TetrisChoiceField choice={wins} />
    </>
  );
}

export function RoomScreen(props: TetrisScreenProps): ReactNode {
  const { proceed, leave } = useModel();
  const labels = useOnlineLabels();
  const versus = useVersusLabels();
  const room = useRoom();
  if (!room) return null;
  const player = ownPlayer(room);
  const isQuick = room.kind === 'quick';
  const onceReady = isQuick ? labels.playBot : labels.notReady;
  return (
    <Card data-screen="room" title={isQuick ? labels.quickMatch : labels.room} {...props}>
      <div className="minofall-lines">
        {!isQuick && <Invitation code={room.code} />}
        <Players room={room} />
        {room.spectators > 0 && (
          <div className="minofall-note">{labels.spectators(room.spectators)}</div>
        )}
      </div>
      <div className="minofall-lines">
        <Naming room={room} />
        <Setup room={room} />
        <Outlook room={room} />
        <div className="minofall-lines minofall-card-foot">
          {player && room.phase === 'lobby' && (
            <TetrisButton primary={isQuick || !player.isReady} data-autofocus="" onClick={proceed}>
              {player.isReady ? onceReady : labels.getReady}
            </TetrisButton>
          )}
          <SettingsAndHelp>
            <TetrisButton onClick={leave}>{versus.leave}</TetrisButton>
          </SettingsAndHelp>
        </div>
      </div>
    </Card>
  );
}
