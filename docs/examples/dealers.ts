import { type Dealer, type Game, lockPlaces, type Piece } from '@minofall/engine';

/** Never deals any of the last three pieces. */
export const dealFresh: Dealer<string[]> = ({ memory: recent = [], random, rules }) => {
  const fresh = rules.pieces.filter(({ name }) => !recent.includes(name));
  const { name } = fresh[random(fresh.length)] as Piece;
  return { name, memory: [...recent, name].slice(-3) };
};

/** Plays the falling piece where it clears the most rows. */
export function clearMost(game: Game): void {
  const state = game.getState();
  if (!state.piece) return;
  const places = lockPlaces(game.settings.rules, state, state.piece);
  const [best] = places.sort((a, b) => b.rows.length - a.rows.length);
  for (const action of best?.actions ?? []) game.dispatch(action);
}
