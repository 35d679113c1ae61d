import { type ReactNode, useId, useState } from 'react';
import { joinClasses } from '../../parts/part';
import { useConfig, useRuntime } from '../../parts/scope';
import {
  TetrisButton,
  TetrisScreen,
  type TetrisScreenProps,
  useTetrisControls,
  useTetrisLabels,
  useTetrisMenu,
} from '../../parts/screens/kit';
import { Comparison } from './Comparison';
import { choose } from './choices';
import { useModel, useRival, useSeries } from './context';
import { HelpMark } from './HelpMark';
import { LevelMark } from './LevelMark';
import { BOT_LEVELS } from './levels';
import type { RoundResult, VersusOptions } from './options';
import { RoundReviewButton } from './RoundReview';
import { RoundTitle } from './RoundTitle';
import { RaceResult } from './race-figures';
import { Tally } from './Wins';
import { nameReason, namesOf, useVersusLabels } from './wording';

/** The level that a player who has won the series may go on to, if there is one. */
function useNextLevel(result: RoundResult | null): number | undefined {
  const { kind } = useModel();
  const { botLevel } = useSeries();
  const mayChoose = useConfig(({ props }) => props.menu !== false);
  const hasWon = kind === 'bot' && result?.isFinal && result.winner === 0;
  return hasWon && mayChoose && botLevel < BOT_LEVELS.length ? botLevel + 1 : undefined;
}

/** The result of a round, and the way to the next. */
export function RoundScreen({ children, ...props }: TetrisScreenProps): ReactNode {
  const { menu, cancel } = useTetrisLabels();
  const labels = useVersusLabels();
  const runtime = useRuntime<VersusOptions>();
  const { kind, series } = useModel();
  const { result, roundNumber, winsNeeded } = useSeries();
  const rival = useRival();
  const nextLevel = useNextLevel(result);
  const { start, quit } = useTetrisControls();
  const { canReturn } = useTetrisMenu();
  const [isAsking, setAsking] = useState(false);
  const titleId = useId();
  if (!result) return null;
  const { wins, isFinal, players } = result;
  const names = namesOf(labels, kind, wins.length);
  const hasSeries = !isFinal && wins.some(Boolean);
  const goOn = isFinal ? labels.rematch : labels.nextRound;

  function startAt(level: number): void {
    choose(runtime, series, ['botLevel', level]);
    start();
  }

  return (
    <TetrisScreen
      data-screen="result"
      aria-labelledby={titleId}
      {...props}
      className={joinClasses(
        'minofall-round-card',
        wins.length > 2 && 'minofall-for-many',
        props.className,
      )}
    >
      <RoundTitle
        id={titleId}
        {...{ result, names, winsNeeded }}
        audience={kind === 'human' ? 'all' : 'first'}
      />
      {winsNeeded > 1 && <Tally result={result} roundNumber={roundNumber} />}
      {rival && <RaceResult own={players[0]} rival={rival} />}
      {/* The question takes the place of the reason, so that no button moves under a finger. */}
      {isAsking ? (
        <div key="question" className="minofall-verdict" role="alert">
          {labels.confirmLeave}
        </div>
      ) : (
        <div className="minofall-verdict" data-figure="reason">
          {nameReason(labels, result)}
        </div>
      )}
      <div className="minofall-lines minofall-details">
        <Comparison result={result} names={names} isRace={!!rival}>
          {kind === 'bot' && <LevelMark />}
        </Comparison>
        <HelpMark assists={players[0].assists} />
        <HelpMark assists={rival?.assists} player={labels.recording} />
      </div>
      {children}
      <div className="minofall-actions">
        {nextLevel && (
          <TetrisButton primary onClick={() => startAt(nextLevel)}>
            {labels.nextLevel(labels.levelName(nextLevel))}
          </TetrisButton>
        )}
        <TetrisButton primary={!isAsking && !nextLevel} onClick={isAsking ? quit : start}>
          {isAsking ? labels.leave : goOn}
        </TetrisButton>
        <RoundReviewButton />
        {/* It becomes Cancel, so that one more press in its place does no harm. */}
        {canReturn && (
          <TetrisButton onClick={hasSeries ? () => setAsking(!isAsking) : quit}>
            {isAsking ? cancel : menu}
          </TetrisButton>
        )}
      </div>
    </TetrisScreen>
  );
}
