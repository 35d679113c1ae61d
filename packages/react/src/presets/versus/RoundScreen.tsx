import { type ReactNode, useState } from 'react';
import { joinClasses } from '../../parts/part';
import {
  TetrisButton,
  TetrisScreen,
  type TetrisScreenProps,
  useTetrisControls,
  useTetrisLabels,
  useTetrisMenu,
} from '../../parts/screens/kit';
import { Comparison } from './Comparison';
import { useModel, useRecordedAssists, useSeries } from './context';
import { HelpMark } from './HelpMark';
import { Tally } from './Wins';
import { nameReason, namesOf, nameWinner, useVersusLabels } from './wording';

/** The result of a round, and the way to the next. */
export function RoundScreen({ children, ...props }: TetrisScreenProps): ReactNode {
  const { menu, cancel } = useTetrisLabels();
  const labels = useVersusLabels();
  const { kind } = useModel();
  const { result, roundNumber, winsNeeded } = useSeries();
  const assists = useRecordedAssists();
  const { start, quit } = useTetrisControls();
  const { canReturn } = useTetrisMenu();
  const [isAsking, setAsking] = useState(false);
  if (!result) return null;
  const { wins, isFinal } = result;
  const names = namesOf(labels, kind, wins.length);
  const hasSeries = !isFinal && wins.some(Boolean);
  const goOn = isFinal ? labels.rematch : labels.nextRound;
  return (
    <TetrisScreen
      data-screen="result"
      title={nameWinner(labels, result, names, kind !== 'human')}
      {...props}
      className={joinClasses(wins.length > 2 && 'minofall-for-many', props.className)}
    >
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
      {winsNeeded > 1 && <Tally result={result} roundNumber={roundNumber} />}
      <Comparison result={result} names={names} isRace={kind === 'recording'} />
      <HelpMark assists={assists} player={labels.recording} />
      {children}
      <div className="minofall-actions">
        <TetrisButton primary={!isAsking} onClick={isAsking ? quit : start}>
          {isAsking ? labels.leave : goOn}
        </TetrisButton>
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
