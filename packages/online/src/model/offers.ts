// Which of a server's games this page can play.
import type { GameOptions, RuleSet } from '@minofall/engine';
import { type GameOffer, resolveSettings } from '@minofall/engine/internal';
import type { TetrisRules } from '@minofall/react';
import { toRuleSet } from '@minofall/react/internal';
import type { OnlineOptions } from '../options';

type OwnRules = OnlineOptions['rules'];

function rulesOf({ rules: id, ruleOptions: options }: GameOffer, own: readonly RuleSet[]): RuleSet {
  const found = own.find((rules) => rules.id === id);
  if (!found) return toRuleSet({ id, options } as TetrisRules);
  const isSame = JSON.stringify(found.options) === JSON.stringify(options);
  return isSame ? found : found.withOptions(options);
}

/**
 * The game of the empty boards, the help, the settings and the match against the bot. It is
 * `undefined` if this page lacks the rule set, or has one that refuses the server's options.
 */
export function localGameOf(offer: GameOffer, own: OwnRules = []): GameOptions | undefined {
  try {
    const { board, pace, gravity, goal, limit } = offer.settings;
    const rules = rulesOf(offer, [own].flat());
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
