// Which of a server's games this page can play.
import type { GameOptions } from '@minofall/engine';
import { findRules, type GameOffer, resolveSettings } from '@minofall/engine/internal';
import type { OnlineOptions } from '../options';

type OwnRules = OnlineOptions['rules'];

/**
 * The game of the empty boards, the help, the settings and the match against the bot. It is
 * `undefined` if this page lacks the rule set, or has one that refuses the server's options.
 */
export function localGameOf(offer: GameOffer, own: OwnRules = []): GameOptions | undefined {
  try {
    const { board, pace, gravity, goal, limit } = offer.settings;
    const rules = findRules(offer.rules, offer.ruleOptions, [own].flat());
    const game = { rules, board, pace, gravity, goal, limit };
    resolveSettings({ ...game, seed: 0, garbage: true });
    return game;
  } catch {
    return undefined;
  }
}

export function playableGames(games: readonly GameOffer[] | null, own: OwnRules): GameOffer[] {
  return (games ?? []).filter((offer) => localGameOf(offer, own));
}
