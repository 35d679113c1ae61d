import { useTetrisLabels } from '@minofall/react';
import { type RoundResult, useFigures, useVersusLabels } from '@minofall/react/internal';
import type { ReactNode } from 'react';
import { useShow } from '../context';
import { useOnlineLabels } from '../wording';

interface StandingsProps {
  readonly result: RoundResult;
  readonly names: readonly string[];
}

/** With eight names, a phone has room for no more than these. */
const FIGURES = ['time', 'attack', 'lines'];

/** The result of a round of more than two, with a row for each player, from the first place down. */
export function Standings({ result: { places, wins, players }, names }: StandingsProps): ReactNode {
  const { locale, name } = useTetrisLabels();
  const labels = useOnlineLabels();
  const versus = useVersusLabels();
  const { sides, isForFirst, winsNeeded } = useShow();
  const figures = useFigures()
    .filter(([figure]) => FIGURES.includes(figure))
    .slice(0, 2);
  const rows = players
    .map((player, seat) => ({ player, seat, place: places[seat] ?? 0, side: sides[seat] ?? 0 }))
    .sort((one, other) => one.place - other.place || one.side - other.side);
  return (
    <table className="minofall-comparison minofall-standings">
      <thead>
        <tr>
          <th scope="col">{versus.place}</th>
          <th scope="col">{name}</th>
          {winsNeeded > 1 && <th scope="col">{labels.wins}</th>}
          {figures.map(([figure, label]) => (
            <th key={figure} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ player, seat, place }) => (
          <tr key={seat} aria-current={isForFirst && !seat ? true : undefined}>
            <td data-figure="place">{versus.placeName(place)}</td>
            <th scope="row">
              <bdi>{names[seat]}</bdi>
            </th>
            {winsNeeded > 1 && <td data-figure="wins">{wins[seat]?.toLocaleString(locale)}</td>}
            {figures.map(([figure, , format]) => (
              <td key={figure} data-figure={figure}>
                {format(player)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
