import type { ReactNode } from 'react';
import { formatDecimal } from '../../languages/numbers';
import { formatExactTime } from '../../languages/time';
import { useTetris, useTetrisLabels } from '../../parts/screens/kit';
import type { PlayerResult, RoundResult } from './options';
import { useVersusLabels } from './wording';

type Figure = readonly [name: string, label: string, format: (player: PlayerResult) => string];

/** What a result tells of each player. A race has no garbage. */
export function useFigures(isRace = false): Figure[] {
  const labels = useTetrisLabels();
  const { attack, risen } = useVersusLabels();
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

interface ComparisonProps {
  readonly result: RoundResult;
  readonly names: readonly string[];
  readonly isRace?: boolean;
  /** Goes in the corner, beside the names. */
  readonly children?: ReactNode;
}

/** The figures of a round, with a column for each player. */
export function Comparison({
  result: { players, places },
  names,
  isRace,
  children,
}: ComparisonProps): ReactNode {
  const labels = useVersusLabels();
  return (
    <table className="minofall-comparison">
      <thead>
        <tr>
          <td>{children}</td>
          {names.map((name, side) => (
            <th key={side} scope="col">
              <bdi>{name}</bdi>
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
        {useFigures(isRace).map(([name, label, format]) => (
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
