// Works out the next game from the host's props and the player's choices on the start screen.
import {
  createGame,
  type Game,
  type GameOptions,
  type GameSettings,
  type RuleOptions,
  type RuleSet,
} from '@minofall/engine';
import { resolveSettings } from '@minofall/engine/internal';
import type { CoreOptions } from './options';
import { toRuleSet } from './rules';
import type { GameSource } from './state';

/** What the player chose on the start screen, by the name of the rule set's option. */
export type ChosenOptions = Readonly<Record<string, string | number | boolean>>;

type NextGame = GameOptions & { readonly rules: RuleSet };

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

export const GAME_PROPS = ['rules', 'level', ...CLASSIC_PROPS, ...ENGINE_PROPS] as const;

/** Checks options and fills in their defaults. It deals no piece, and draws no seed during a render. */
export function settingsOf(options: GameOptions): GameSettings {
  return resolveSettings({ ...options, seed: options.seed ?? 0 });
}

function withChanges(next: NextGame, changes: readonly Change[]): NextGame {
  const given = changes.filter(([, value]) => value !== undefined);
  if (!given.length) return next;
  return { ...next, rules: next.rules.withOptions(Object.fromEntries(given)) };
}

/** The changed options, unless no game can start with them, as with hard pieces on a narrow board. */
function tryChanges(next: NextGame, changes: readonly Change[]): NextGame | undefined {
  try {
    const changed = withChanges(next, changes);
    settingsOf(changed);
    return changed;
  } catch {
    return undefined;
  }
}

function hostOptions(props: CoreOptions): NextGame {
  if (props.game) return props.game.settings;
  const options = Object.fromEntries(ENGINE_PROPS.map((name) => [name, props[name]]));
  const changes = CLASSIC_PROPS.map((name): Change => [name, props[name]]);
  // A function is asked only when a game starts.
  const seed = typeof props.seed === 'function' ? undefined : props.seed;
  const rules = toRuleSet(props.rules);
  return withChanges({ ...options, seed, rules }, [...changes, [rules.levelName, props.level]]);
}

/** The rule set's choices that the host leaves open. A puzzle's queue ties it to its pieces. */
function openChoices(props: CoreOptions, { choices }: RuleSet): RuleSet['choices'] {
  if (props.menu === false || props.game) return {};
  const { pieces: _, ...others } = choices;
  return props.queue?.length ? others : choices;
}

/** The engine's options for the next game: the props, then those of the choices that work. */
export function nextGameOptions(props: CoreOptions, chosen: ChosenOptions): NextGame {
  const base = hostOptions(props);
  const choices = openChoices(props, base.rules);
  const changes = Object.entries(chosen).filter(
    ([name, value]) => Object.hasOwn(choices, name) && choices[name]?.includes(value),
  );
  if (!changes.length) return base;
  return (
    tryChanges(base, changes) ??
    changes.reduce((next, change) => tryChanges(next, [change]) ?? next, base)
  );
}

/** The options that the start screen offers, each with those of its values that work. */
export function offeredChoices(props: CoreOptions, chosen: ChosenOptions): RuleSet['choices'] {
  const next = nextGameOptions(props, chosen);
  const working = Object.entries(openChoices(props, next.rules)).map(
    ([name, values]) =>
      [name, values.filter((value) => tryChanges(next, [[name, value]]))] as const,
  );
  return Object.fromEntries(working.filter(([, values]) => values.length > 1));
}

/** Equal for props that describe the same game, whatever objects they come in. */
export function gameKeyOf(props: CoreOptions): string {
  const { rules, seed: _, ...others } = hostOptions(props);
  return JSON.stringify([rules.id, rules.options, others, props.menu]);
}

/** The options of the game in play, or else the host's for the next one, without the player's choices. */
export function gameOptionsOf(
  game: Game | null,
  props: CoreOptions,
): Omit<GameOptions, 'rules' | 'seed'> {
  return (game ?? props.game)?.settings ?? props;
}

/** The board of a game that has not begun. It throws for the options that starting would. */
export function emptyBoardOf(options: GameOptions): GameSource {
  const settings = settingsOf(options);
  const { pieces, preview } = settings.rules;
  // No piece is shown, so a queue stands in for the dealer, which may be slow.
  const queue = [...settings.queue, ...Array(preview + 1).fill(pieces[0]?.name)];
  const game = createGame({ ...settings, queue });
  const first = game.getState();
  const dealt = first.dealt.map(() => 0);
  const noPlay = { outcome: null, phase: null, piece: null, next: [], canHold: false };
  const state = { ...first, ...noPlay, dealt };
  return { ...game, settings, getState: () => state };
}
