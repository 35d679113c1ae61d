// A link from a table of scores to a play page names all that tells that table from the others.
import type { RuleSet } from '@minofall/engine';
import type { TetrisProps } from '@minofall/react';
import { type GameId, rulesToPlay } from '../games';
import { FLAG, numberFrom, oneOf, type ParamReader, type ParamType } from '../links/params';
import { hrefOf } from '../links/route';
import { withMode } from '../modes';
import {
  defaultSettings,
  gameHasSetting,
  PACES,
  PIECE_SETS,
  type Settings,
} from '../settings/settings';

const TYPES = {
  pieces: oneOf(PIECE_SETS),
  risingSpeed: FLAG,
  ghost: FLAG,
  hold: FLAG,
  halfTurn: FLAG,
  pace: numberFrom(PACES.min, PACES.max),
  gravity: FLAG,
};

type Trait = keyof typeof TYPES;

/** It has a value for each trait that its game has. */
export type Kind = Partial<Pick<Settings, Trait>>;

function traitsOf(game: GameId): Trait[] {
  return (Object.keys(TYPES) as Trait[]).filter((name) => gameHasSetting(game, name));
}

function kindOf(settings: Settings): Kind {
  return Object.fromEntries(traitsOf(settings.rules).map((name) => [name, settings[name]]));
}

const usualKind = (game: GameId): Kind => kindOf({ ...defaultSettings(game), halfTurn: true });

/** `undefined` if the link names no trait, which leaves them all to the player. */
export function readKind(
  game: GameId,
  query: URLSearchParams,
  params: ParamReader,
): Kind | undefined {
  const given = [...query.keys()].map((name) => name.trim().toLowerCase());
  const traits = traitsOf(game);
  if (!traits.some((name) => given.includes(name.toLowerCase()))) return undefined;
  const usual = usualKind(game);
  const read = (name: Trait) => params.read(name, TYPES[name] as ParamType<unknown>, usual[name]);
  return Object.fromEntries(traits.map((name) => [name, read(name)]));
}

/** The pace is always in it, so that a link to the usual kind names a trait too. */
export function kindHref(settings: Settings): string {
  const { rules: game, goal: mode } = settings;
  const usual = usualKind(game);
  const needed = traitsOf(game).filter((name) => name === 'pace' || settings[name] !== usual[name]);
  const params = Object.fromEntries(needed.map((name) => [name, settings[name]]));
  return hrefOf(withMode(`play/${game}`, mode), params);
}

/** A `pace` and a `gravity` that are props win over the player's slow or step mode. */
export function kindProps(
  game: GameId,
  kind: Kind | undefined,
): Pick<TetrisProps, 'pace' | 'gravity'> & { rules: RuleSet } {
  if (!kind) return { rules: rulesToPlay(game) };
  const { pace, gravity, ...options } = kind;
  return { rules: rulesToPlay(game).withOptions(options), pace, gravity };
}
