import type { Game } from '@minofall/engine';
import {
  Tetris,
  type TetrisHandle,
  TetrisPauseScreen,
  TetrisStartScreen,
  useTetris,
  useTetrisResult,
} from '@minofall/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { rulesToPlay, STARTING_SETTINGS } from '../games';
import { MODES } from '../modes';
import { GamePage } from '../play/GamePage';
import { ReplayOffer } from '../play/ReplayOffer';
import { useSiteProps } from '../play/use-site-props';
import { DailyStart } from './DailyStart';
import { dayAt, nameOfDay, shortNameOfDay, waitAt } from './days';
import { dayToOpen, hasUnfinishedGame, keysOfDay } from './history';
import { Streak } from './Streak';
import { useClock } from './use-clock';

const CHALLENGE = { rules: rulesToPlay('modern'), ...MODES['2-minutes'].props };

const TIPS = (
  <p>
    Everyone gets the same pieces, and new ones come at midnight UTC. Try as often as you like. Any
    score keeps your streak going.
  </p>
);

/** Moves on to a new day only from the start screen, so that no game changes under its player. */
function FollowTheDate({ day, onDay }: { day: string; onDay(day: string): void }): null {
  const isIdle = useTetris(({ status }) => status === 'ready');
  // A saved game takes a moment to come back, and until then the start screen shows.
  const next = useClock((time) => (isIdle && !hasUnfinishedGame(day) ? dayAt(time) : day));
  useEffect(() => onDay(next), [next, onDay]);
  return null;
}

function LatePause({ day }: { readonly day: string }): ReactNode {
  return (
    <TetrisPauseScreen>
      <div className="daily-subject">Your game of {nameOfDay(day)}</div>
      <div className="daily-note">
        If ranked, it counts for that day. Finish or end it, and today’s challenge follows.
      </div>
    </TetrisPauseScreen>
  );
}

function DailyActions({ day }: { readonly day: string }): ReactNode {
  const result = useTetrisResult();
  const note = useClock((time) => (dayAt(time) === day ? `Next in ${waitAt(time)}` : ''));
  // A game tried again from its review is no result of the day, and no fair race.
  if (result?.assisted) return <ReplayOffer result={result} />;
  return (
    <>
      <Streak day={day} note={note} />
      {result && <ReplayOffer result={result} isRace />}
    </>
  );
}

export function DailyPage(): ReactNode {
  const today = useClock(dayAt);
  const [day, setDay] = useState(() => dayToOpen(today));
  const handle = useRef<TetrisHandle>(null);

  /** After midnight, a new game is of the new day. Quitting keeps this one from being saved. */
  function leavePastDay(game: Game): void {
    const now = dayAt(Date.now());
    const isRetry = game.getAssists().length > 0;
    if (now === day || isRetry) return;
    handle.current?.quit();
    setDay(now);
  }

  const date = (
    <time className="daily-date" dateTime={day}>
      {shortNameOfDay(day)}
    </time>
  );
  return (
    <GamePage title="Daily challenge" handle={handle} bar={date}>
      <Tetris
        key={day}
        {...CHALLENGE}
        {...keysOfDay(day)}
        ref={handle}
        seed={day}
        {...useSiteProps()}
        // Everyone plays at one pace, but the handling is the player's own.
        settings={{ handling: true }}
        defaultSettings={STARTING_SETTINGS}
        menu={false}
        bot={false}
        screens={{
          start: (
            <TetrisStartScreen title="Daily challenge">
              <DailyStart day={day} />
            </TetrisStartScreen>
          ),
          pause: day === today ? undefined : <LatePause day={day} />,
        }}
        resultActions={<DailyActions day={day} />}
        tips={TIPS}
        onStart={leavePastDay}
      >
        <FollowTheDate day={day} onDay={setDay} />
      </Tetris>
    </GamePage>
  );
}
