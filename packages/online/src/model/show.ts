// What the boards and the result screen show, by seat. The player's own board is in the first.
import type { RoomRound } from '@minofall/engine/internal';
import {
  type Contest,
  onlineStrings,
  type Places,
  type RoundResult,
  translate,
  versusStrings,
  type Wording,
} from '@minofall/react/internal';
import { namePlayers } from '../wording';

export interface Show extends Pick<Contest, 'isForFirst' | 'winsNeeded' | 'playsOnWithout'> {
  /** `null` before a round, and against the bot. */
  readonly round: RoomRound | null;
  /** The server's side of each seat. */
  readonly sides: readonly number[];
  readonly places: Places;
  readonly result: RoundResult | null;
  /** How many times the server has played the player's board on in this round. */
  readonly takeovers: number;
}

export const NO_SHOW: Show = {
  round: null,
  sides: [0, 1],
  isForFirst: true,
  winsNeeded: 1,
  places: [],
  result: null,
  takeovers: 0,
  playsOnWithout: () => false,
};

export function bySeat<List extends readonly unknown[]>(sides: Show['sides'], list: List): List {
  return sides.map((side) => list[side]) as unknown as List;
}

export function nameSeats(wording: Wording, { round, sides, isForFirst }: Show): readonly string[] {
  const { you, bot } = translate(versusStrings, wording).versus;
  if (!round) return [you, bot];
  const names = bySeat(sides, namePlayers(wording, round.sides));
  // A number alone would not tell the player which board is theirs.
  const isNameless = isForFirst && !bySeat(sides, round.sides)[0]?.name;
  return isNameless ? [you, ...names.slice(1)] : names;
}

export function contestOf(show: Show): Contest {
  return {
    ...show,
    namesIn: (wording) => nameSeats(wording, show),
    playOnIn: (wording) => translate(onlineStrings, wording).online.othersPlayOn,
  };
}
