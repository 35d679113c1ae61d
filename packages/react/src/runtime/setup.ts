// Works out the next game from the host's props and the player's picks on the start screen.
import {
  createGame,
  type Game,
  type GameOptions,
  type RuleOptions,
  type RuleSet,
} from '@minofall/engine';
import type { TetrisOptions } from './options';
import { toRuleSet } from './rules';

/** What the player picked on the start screen, by the name of the rule set's option. */
export type Picks = Readonly<Record<string, string | number | boolean>>;

type Setup = GameOptions & { readonly rules: RuleSet };

type Change = [name: string, value: RuleOptions[string] | undefined];

/** The props that are options of the classic rules, and those that are options of `createGame`. */
const CLASSIC_PROPS = ['pieces', 'speed', 'risingSpeed'] as const;
const ENGINE_PROPS = [
  'seed',
  'board',
  'queue',
  'pace',
  'gravity',
  'repeat',
  'goal',
  'limit',
  'undo',
] as const;

export const GAME_PROPS = ['rules', ...CLASSIC_PROPS, ...ENGINE_PROPS] as const;

function withChanges(setup: Setup, changes: readonly Change[]): Setup {
  const given = changes.filter(([, value]) => value !== undefined);
  if (!given.length) return setup;
  return { ...setup, rules: setup.rules.withOptions(Object.fromEntries(given)) };
}

/** The changed setup, unless no game can start with it, as with hard pieces on a narrow board. */
function tryChanges(setup: Setup, changes: readonly Change[]): Setup | undefined {
  try {
    const changed = withChanges(setup, changes);
    createGame({ ...changed, seed: 0 });
    return changed;
  } catch {
    return undefined;
  }
}

function hostSetup(props: TetrisOptions): Setup {
  if (props.game) return props.game.settings;
  const options = Object.fromEntries(ENGINE_PROPS.map((name) => [name, props[name]]));
  const changes = CLASSIC_PROPS.map((name): Change => [name, props[name]]);
  // A function is asked only when a game starts.
  const seed = typeof props.seed === 'function' ? undefined : props.seed;
  return withChanges({ ...options, seed, rules: toRuleSet(props.rules) }, changes);
}

/** The rule set's choices that the host leaves open. A puzzle's queue ties it to its pieces. */
function openChoices(props: TetrisOptions, { choices }: RuleSet): RuleSet['choices'] {
  if (props.menu === false || props.game) return {};
  const { pieces: _, ...others } = choices;
  return props.queue?.length ? others : choices;
}

/** The engine's options for the next game: the props, then those of the picks that work. */
export function nextSetup(props: TetrisOptions, picks: Picks): Setup {
  const base = hostSetup(props);
  const choices = openChoices(props, base.rules);
  const changes = Object.entries(picks).filter(
    ([name, value]) => Object.hasOwn(choices, name) && choices[name]?.includes(value),
  );
  if (!changes.length) return base;
  return (
    tryChanges(base, changes) ??
    changes.reduce((setup, change) => tryChanges(setup, [change]) ?? setup, base)
  );
}

/** The options that the start screen offers, each with those of its values that work. */
export function offeredChoices(props: TetrisOptions, picks: Picks): RuleSet['choices'] {
  const setup = nextSetup(props, picks);
  const working = Object.entries(openChoices(props, setup.rules)).map(
    ([name, values]) =>
      [name, values.filter((value) => tryChanges(setup, [[name, value]]))] as const,
  );
  return Object.fromEntries(working.filter(([, values]) => values.length > 1));
}

/** Equal for props that describe the same game, whatever objects they come in. */
export function setupKeyOf(props: TetrisOptions): string {
  const { rules, seed: _, ...others } = hostSetup(props);
  return JSON.stringify([rules.id, rules.options, others, props.menu]);
}

/** The options of the game in play, or else the host's for the next one, without the picks. */
export function gameOptionsOf(
  game: Game | null,
  props: TetrisOptions,
): Omit<GameOptions, 'rules' | 'seed'> {
  return (game ?? props.game)?.settings ?? props;
}
