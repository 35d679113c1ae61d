import type { RoomState } from '@minofall/engine/internal';
import { type ReactNode, useEffect, useState } from 'react';
import { useVisit } from '../context';
import { useOnlineLabels } from '../wording';

const MS_PER_SECOND = 1000;

function useSecondsUntil(time: number): number {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const left = time - performance.now();
    if (time <= now) return undefined;
    const timer = setTimeout(() => setNow(performance.now()), Math.ceil(left % MS_PER_SECOND));
    return () => clearTimeout(timer);
  }, [time, now]);
  return Math.max(1, Math.ceil((time - now) / MS_PER_SECOND));
}

function Timer({ time, isBreak }: { readonly time: number; readonly isBreak: boolean }): ReactNode {
  const { startsIn, nextRoundIn } = useOnlineLabels();
  const seconds = useSecondsUntil(time);
  return (
    <div className="minofall-outlook" role="timer">
      {(isBreak ? nextRoundIn : startsIn)(seconds)}
    </div>
  );
}

/** Says when the next round begins, or what it is waiting for. */
export function Outlook({ room }: { readonly room: RoomState }): ReactNode {
  const labels = useOnlineLabels();
  const startsAt = useVisit(({ startsAt }) => startsAt);
  const { players, phase } = room;
  if (phase === 'round') return null;
  if (startsAt !== null)
    return <Timer key={startsAt} time={startsAt} isBreak={phase === 'break'} />;
  const ready = players.filter(({ isReady }) => isReady).length;
  return (
    <div className="minofall-outlook" role="status">
      {players.length < 2 ? labels.waitingForPlayers : labels.readyCount(ready, players.length)}
    </div>
  );
}
