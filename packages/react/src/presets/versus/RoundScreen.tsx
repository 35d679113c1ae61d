import { type ReactNode, useState } from 'react';
import { formatDecimal } from '../../languages/numbers';
import { formatExactTime } from '../../languages/time';
import { joinClasses } from '../../parts/part';
import { StyleSheet } from '../../parts/StyleSheet';
import {
  TetrisButton,
  TetrisScreen,
  type TetrisScreenProps,
  useTetris,
  useTetrisControls,
  useTetrisLabels,
  useTetrisMenu,
} from '../../parts/screens/kit';
import resultCss from '../../parts/screens/result.css?inline';
import { useModel, useRecordedAssists, useSeries } from './context';
import { HelpMark } from './HelpMark';
import type { PlayerResult, RoundResult } from './options';
import { nameReason, namesOf, nameWinner, useVersusLabels } from './wording';

type Figure = readonly [name: string, label: string, format: (player: PlayerResult) => string];

function useFigures(): Figure[] {
  const labels = useTetrisLabels();
  const { attack, risen } = useVersusLabels();
  const isRace = useModel().kind === 'recording';
  const hasGoal = useTetris(({ goal }) => !!goal);
  const number = (value = 0, digits = 0): string => formatDecimal(value, labels.locale, digits);
  const time: Figure = [
    'time',
    labels.time,
    ({ outcome, stats }) => (outcome === 'won' ? formatExactTime(stats.time, labels.locale) : '–'),
  ];
  const garbage: Figure[] = [
    ['attack', attack, ({ stats }) => number(stats.attack)],
    ['risen', risen, ({ stats }) => number(stats.risen)],
  ];
  return [
    ...(hasGoal ? [time] : []),
    ...(isRace ? [] : garbage),
    ['lines', labels.lines, ({ lines }) => number(lines)],
    ['score', labels.score, ({ score }) => score.toLocaleString(labels.locale)],
    ['piecesPerSecond', labels.piecesPerSecond, ({ stats }) => number(stats.piecesPerSecond, 2)],
  ];
}

function Comparison({ players, places }: RoundResult): ReactNode {
  const labels = useVersusLabels();
  const names = namesOf(labels, useModel().kind, players.length);
  return (
    <table className="minofall-comparison">
      <thead>
        <tr>
          <td />
          {names.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {places.length > 2 && (
          <tr data-figure="place">
            <th scope="row">{labels.place}</th>
            {places.map((place, side) => (
              <td key={side}>{labels.placeName(place)}</td>
            ))}
          </tr>
        )}
        {useFigures().map(([name, label, format]) => (
          <tr key={name} data-figure={name}>
            <th scope="row">{label}</th>
            {players.map((player, side) => (
              <td key={side}>{format(player)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The result of a round, and the way to the next. */
export function RoundScreen(props: TetrisScreenProps): ReactNode {
  const { locale, menu, cancel } = useTetrisLabels();
  const labels = useVersusLabels();
  const { kind } = useModel();
  const { result, roundNumber, winsNeeded } = useSeries();
  const assists = useRecordedAssists();
  const { start, quit } = useTetrisControls();
  const { canReturn } = useTetrisMenu();
  const [isAsking, setAsking] = useState(false);
  if (!result) return null;
  const { wins, isFinal } = result;
  const hasSeries = !isFinal && wins.some(Boolean);
  const goOn = isFinal ? labels.rematch : labels.nextRound;
  return (
    <TetrisScreen
      data-screen="result"
      title={nameWinner(labels, kind, result)}
      {...props}
      className={joinClasses(wins.length > 2 && 'minofall-for-many', props.className)}
    >
      <StyleSheet css={resultCss} />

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
      {winsNeeded > 1 && (
        <div className="minofall-lines">
          <div className="minofall-note">
            {isFinal ? labels.finalScore : labels.round(roundNumber)}
          </div>
          <div className="minofall-finish" dir="ltr" data-figure="wins">
            {wins.map((count) => count.toLocaleString(locale)).join(' – ')}
          </div>
        </div>
      )}
      <Comparison {...result} />
      <HelpMark assists={assists} player={labels.recording} />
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
