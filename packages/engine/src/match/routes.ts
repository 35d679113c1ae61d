// Where garbage goes: each sender goes round the others who are still playing.

/** A batch of garbage went from one player to another. */
export type Route = readonly [from: number, to: number];

/** The other players, in the order in which `sender` tries them after it last sent to `last`. */
export function targetsInTurn(players: number, sender: number, last = sender): number[] {
  const round = Array.from({ length: players }, (_, step) => (last + 1 + step) % players);
  return round.filter((side) => side !== sender);
}
