/** For each person, the indexes of their gamepads. */
export type Seating = readonly (readonly number[])[];

/**
 * One person has every gamepad. Of several, the last ones get the pads, in order, so that whoever
 * goes without has the left of the keyboard.
 */
export function seatPads(pads: readonly number[], people: number): Seating {
  const first = Math.max(0, people - pads.length);
  const seatOf = (place: number): number => Math.min(first + place, people - 1);
  return Array.from({ length: people }, (_, seat) =>
    pads.filter((_, place) => seatOf(place) === seat),
  );
}

/** Each pad stays with its person. A new one goes to the last who has none that is connected. */
export function keepSeats(seating: Seating, pads: readonly number[]): Seating {
  const kept = seating.map((own) => [...own]);
  for (const pad of pads.filter((pad) => !seating.flat().includes(pad))) {
    const hasNone = (own: number[]): boolean => !own.some((other) => pads.includes(other));
    ([...kept].reverse().find(hasNone) ?? kept.at(-1))?.push(pad);
  }
  return kept;
}
