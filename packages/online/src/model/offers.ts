// Which of a server's games this page can play.
import type { RuleSet } from '@minofall/engine';
import type { GameOffer } from '@minofall/engine/internal';
import type { TetrisRules } from '@minofall/react';
import { RULES_IDS, toRuleSet } from '@minofall/react/internal';
import type { OnlineOptions } from '../options';

/** The host's own rule set for this game, or else the name of a built-in one. */
export function rulesFor(
  offer: GameOffer | undefined,
  own: OnlineOptions['rules'] = [],
): TetrisRules | undefined {
  const found = ([own].flat() as RuleSet[]).find(({ id }) => id === offer?.rules);
  return found ?? (RULES_IDS.find((id) => id === offer?.rules) as TetrisRules | undefined);
}

export function playableGames(
  games: readonly GameOffer[] | null,
  own: OnlineOptions['rules'],
): GameOffer[] {
  return (games ?? []).filter((offer) => rulesFor(offer, own));
}

/** The rules of the help, the settings and the match against the bot. */
export function localRulesFor(
  offer: GameOffer | undefined,
  own: OnlineOptions['rules'],
): TetrisRules {
  const rules = rulesFor(offer, own) ?? 'modern';
  // A match in which nobody tops out needs a goal or a limit, which only the server knows.
  return toRuleSet(rules).topOut === 'clear' ? 'modern' : rules;
}
