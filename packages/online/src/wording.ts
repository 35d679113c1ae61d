import type { GameOffer, RoomPlayer } from '@minofall/engine/internal';
import {
  type OnlineLabels,
  onlineStrings,
  translate,
  useLabels,
  versusStrings,
  type Wording,
} from '@minofall/react/internal';

export function useOnlineLabels(): OnlineLabels {
  return useLabels(onlineStrings).online;
}

export function nameGame(
  labels: OnlineLabels,
  { name, title }: Pick<GameOffer, 'name' | 'title'>,
): string {
  return title ?? labels.gameName(name);
}

/** A missing or shared name gets its player's number. That comes first, so that no cut hides it. */
export function namePlayers(wording: Wording, players: readonly RoomPlayer[]): string[] {
  const { nthPlayer } = translate(versusStrings, wording).versus;
  const { sameName } = translate(onlineStrings, wording).online;
  const names = players.map(({ name }, index) => name || nthPlayer(index + 1));
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : sameName(name, index + 1),
  );
}
