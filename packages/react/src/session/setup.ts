import {
  classicRules,
  createGame,
  type GameOptions,
  type GameState,
  type RuleSet,
} from '@minofall/engine';
import type { TetrisOptions } from './options';

/** What the player picked on the start screen, by option name. */
export type Picks = Readonly<Record<string, string | number | boolean>>;

function withChanges(
  rules: RuleSet,
  changes: [string, Picks[string] | object | undefined][],
): RuleSet {
  const given = changes.filter(([, value]) => value !== undefined);
  return given.length ? rules.withOptions(Object.fromEntries(given) as Picks) : rules;
}

/** The options that the start screen offers. A puzzle's queue ties it to its piece set. */
export function offeredChoices(options: TetrisOptions, rules: RuleSet): RuleSet['choices'] {
  if (options.menu === false || options.game) return {};
  const { pieces: _, ...others } = rules.choices;
  return options.queue?.length ? others : rules.choices;
}

/** The engine's options for the next game: the props, then the player's picks. */
export function nextGameOptions(options: TetrisOptions, picks: Picks): GameOptions {
  if (options.game) return options.game.settings;
  const { pieces, speed, risingSpeed, seed, board, queue, pace, gravity, repeat } = options;
  const base = withChanges(
    options.rules ?? classicRules(),
    Object.entries({ pieces, speed, risingSpeed }),
  );
  const choices = Object.entries(offeredChoices(options, base));
  const rules = withChanges(
    base,
    choices.map(([name, values]) => [name, values.find((value) => value === picks[name])]),
  );
  return { rules, seed, board, queue, pace, gravity, repeat };
}

/** Equal for props that describe the same game, whatever objects they come in. */
export function setupKey(options: TetrisOptions): string {
  const { rules, seed: _, ...others } = nextGameOptions(options, {});
  return JSON.stringify([rules?.id, rules?.options, others, options.menu]);
}

/** The board behind the start screen. Throws for a bad option, as starting would. */
export function readyState(options: GameOptions): GameState & { rules: RuleSet } {
  const game = createGame({ ...options, seed: options.seed ?? 0 });
  const state = game.getState();
  const dealt = state.dealt.map(() => 0);
  return { ...state, rules: game.settings.rules, piece: null, next: [], canHold: false, dealt };
}
