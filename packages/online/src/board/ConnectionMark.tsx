import type { ReactNode } from 'react';
import { useVisit } from '../context';
import { ownPlayer } from '../model/room';
import type { VisitState } from '../model/visit';
import { useOnlineLabels } from '../wording';

/** In the menu, a server that has listed its games counts as connected. */
function linkOf({ status, games }: VisitState): 'connecting' | 'connected' | 'reconnecting' {
  if (status === 'reconnecting') return status;
  return status === 'inside' || (status === 'outside' && games) ? 'connected' : 'connecting';
}

function roleOf({ room }: VisitState): 'playingNext' | 'watching' | undefined {
  if (!room || ownPlayer(room)) return undefined;
  return room.isWaiting ? 'playingNext' : 'watching';
}

/** A dot and a word for the connection's state. While all is well, a note stands in for the word. */
export function ConnectionMark({
  note,
}: {
  readonly note?: 'stillWaiting' | undefined;
}): ReactNode {
  const link = useVisit(linkOf);
  const role = useVisit(roleOf);
  const word = link === 'connected' ? (role ?? note ?? link) : link;
  return (
    <div className="minofall-connection" data-connection={link}>
      <span data-word={word}>{useOnlineLabels()[word]}</span>
    </div>
  );
}
