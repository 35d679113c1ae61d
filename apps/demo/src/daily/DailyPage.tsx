import { Tetris, type TetrisHandle, type TetrisResult, useTetris } from '@minofall/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { GAMES, rulesToPlay, STARTING_SETTINGS } from '../games';
import { MODES } from '../modes';
import { GameStage } from '../play/GameStage';
import { ReplayOffer } from '../play/ReplayOffer';
import { rememberedTheme } from '../play/remembered-theme';
import { TopTen } from '../scores/TopTen';
import { PageHeading } from '../ui/PageHeading';
import { dayAt, forgetOldDays, keysOfDay, nameOfDay } from './days';
import { useToday } from './use-today';

const CHALLENGE = { rules: rulesToPlay('modern'), ...MODES['2-minutes'].props };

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
  const [theme] = useState(rememberedTheme);
  const handle = useRef<TetrisHandle>(null);
  useEffect(() => forgetOldDays(day), [day]);

  return (
    <div className="play daily">
      <div className="play-tabs">
        <PageHeading title="Daily challenge">
          <time dateTime={day}>{nameOfDay(day)}</time>
        </PageHeading>
      </div>
      <GameStage handle={handle}>
        <Tetris
          key={day}
          {...CHALLENGE}
          ref={handle}
          seed={day}
          theme={theme}
          // Everyone plays at one pace, but the handling is the player's own.
          settings={{ handling: true }}
          defaultSettings={STARTING_SETTINGS}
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
      </GameStage>
      <div className="play-replay">
        {result ? (
          <ReplayOffer result={result} isRace />
        ) : (
          <p>Finish for a replay link to send round.</p>
        )}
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
        <section className="panel score-table" data-optional>
          <h2>Played with no half turn</h2>
          <TopTen
            aria-label="The day’s scores with no half turn"
            {...CHALLENGE}
            rules={GAMES.modern.rules}
            scoresKey={scoresKey}
          />
        </section>
      </div>
    </div>
  );
}
