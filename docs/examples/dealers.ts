import {
  type Dealer,
  deriveRules,
  type Game,
  lockPlaces,
  modernRules,
  type Piece,
  type RuleSet,
} from '@minofall/engine';

/** Never deals any of the last three pieces. */
const dealFresh: Dealer<string[]> = ({ memory: recent = [], random, rules }) => {
  const fresh = rules.pieces.filter(({ name }) => !recent.includes(name));
  const { name } = fresh[random(fresh.length)] as Piece;
  return { name, memory: [...recent, name].slice(-3) };
};

export const varied: RuleSet = deriveRules(modernRules(), { id: 'varied', randomizer: dealFresh });

/** Deals a piece that can clear a row, if there is one. */
const dealKindly: Dealer = ({ board, hiddenRows, random, rules }) => {
  const useful = rules.pieces.filter(({ name }) =>
    lockPlaces(rules, { board, hiddenRows }, name, { tucks: false }).some(
      ({ rows }) => rows.length,
    ),
  );
  const pieces = useful.length ? useful : rules.pieces;
  return { name: (pieces[random(pieces.length)] as Piece).name };
};

export const kind: RuleSet = deriveRules(modernRules(), {
  id: 'kind',
  randomizer: dealKindly,
  // With a preview, the dealer would choose for an earlier board.
  preview: 0,
});

/** Plays the falling piece where it clears the most rows. */
export function clearMost(game: Game): void {
  const state = game.getState();
  if (!state.piece) return;
  const places = lockPlaces(game.settings.rules, state, state.piece);
  const [best] = places.sort((a, b) => b.rows.length - a.rows.length);
  for (const action of best?.actions ?? []) game.dispatch(action);
}
