import { Tetris, type TetrisResult, useTetris } from '@minofall/react';
import { type ReactNode, useEffect, useState } from 'react';
import { GAMES } from '../games';
import { MODES } from '../modes';
import { ReplayOffer } from '../play/ReplayOffer';
import { TopTen } from '../scores/TopTen';
import { PageHeading } from '../ui/PageHeading';
import { dayAt, forgetOldDays, keysOfDay, nameOfDay } from './days';
import { useToday } from './use-today';

const CHALLENGE = { rules: GAMES.modern.rules, ...MODES['2-minutes'].props };

/** Moves on to a new day only from the start screen, so that no game changes under its player. */
function FollowTheDate({ today, onDay }: { today: string; onDay(day: string): void }): null {
  const isIdle = useTetris(({ status }) => status === 'ready');
  useEffect(() => {
    if (isIdle) onDay(today);
  }, [isIdle, today, onDay]);
  return null;
}

export function DailyPage(): ReactNode {
  const today = useToday();
  const [day, setDay] = useState(today);
  const [result, setResult] = useState<TetrisResult>();
  const { persistKey, scoresKey } = keysOfDay(day);
  useEffect(() => forgetOldDays(day), [day]);

  return (
    <div className="play daily">
      <div className="play-tabs">
        <PageHeading title="Daily challenge">
          <time dateTime={day}>{nameOfDay(day)}</time>
        </PageHeading>
      </div>
      <div className="stage">
        <Tetris
          key={day}
          {...CHALLENGE}
          seed={day}
          menu={false}
          autoFocus
          bot={false}
          persistKey={persistKey}
          scoresKey={scoresKey}
          // "Play again" after midnight leads to the new day.
          onStart={() => setDay(dayAt(Date.now()))}
          onGameOver={setResult}
        >
          <FollowTheDate today={today} onDay={setDay} />
        </Tetris>
      </div>
      <div className="play-replay">
        {result ? <ReplayOffer result={result} /> : <p>Finish for a replay link to send round.</p>}
      </div>
      <div className="play-about">
        <p>
          Two minutes of the modern game, with the same pieces for everyone. Try as often as you
          like: new pieces come at midnight UTC.{' '}
          {day !== today && <b>A new day’s challenge follows this game.</b>}
        </p>
        <section className="panel score-table">
          <h2>The day’s best in this browser</h2>
          <TopTen aria-label="The day’s scores" {...CHALLENGE} scoresKey={scoresKey} />
        </section>
      </div>
    </div>
  );
}
