import { advanceTogether } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { createMatch } from '@minofall/engine/match';

/** The place of each bot, for bots that play at these paces. */
export function placesAt(paces: number[]): readonly (number | null)[] {
  const match = createMatch({ players: paces.length, seed: 1, goal: { lines: 10 } });
  const pilots = match.games.map((game, side) =>
    createPilot(game, { piecesPerSecond: paces[side] }),
  );
  while (match.getState().status !== 'over') advanceTogether(match, pilots, 100);
  return match.getState().places;
}
