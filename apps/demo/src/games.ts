import {
  classicRules,
  consoleRules,
  modernRules,
  quatrisRules,
  type RuleSet,
} from '@minofall/engine';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import type { TetrisSettings } from '@minofall/react';
import { MODE_IDS, type ModeId } from './modes';

/** The games that the packages know by name. */
export const BUILT_IN_IDS = ['classic', 'console', 'quatris', 'modern'] as const;

/** The games of `@minofall/engine/variants`, which must be passed as rule sets. */
export const VARIANT_IDS = ['retro', 'spiteful', 'zen'] as const;

export const GAME_IDS = [...BUILT_IN_IDS, ...VARIANT_IDS] as const;

export type BuiltInId = (typeof BUILT_IN_IDS)[number];

export type GameId = (typeof GAME_IDS)[number];

interface SiteGame {
  readonly title: string;
  readonly tagline: string;
  readonly description: string;
  /** Has its default options. The play pages use `rulesToPlay` instead. */
  readonly rules: RuleSet;
  /** Its look until the player chooses one. */
  readonly theme: 'system' | 'terminal';
  /** The modes that suit it, where not all do. */
  readonly modes?: readonly ModeId[];
}

export const GAMES: Readonly<Record<GameId, SiteGame>> = {
  classic: {
    title: 'Classic',
    tagline: '7 or 29 pieces that turn on red dots',
    description:
      'Pieces turn on their red dots, are pushed out of walls, and lock the moment they land. The hard set has all 29 shapes of one to five cells.',
    rules: classicRules(),
    theme: 'system',
  },
  console: {
    title: 'Console',
    tagline: 'Text mode, and one way to turn',
    description:
      'The game of a Pascal tutorial: a taller board, anticlockwise turns only, colours by chance, and nine levels of 25 rows each.',
    rules: consoleRules(),
    theme: 'terminal',
  },
  quatris: {
    title: 'Quatris',
    tagline: 'From 1989, on the digit keys',
    description:
      'The CP/M game of 1989. Every piece scores and rows do not, levels count down from 9 to 0, and a look at the next piece costs points.',
    rules: quatrisRules(),
    theme: 'terminal',
  },
  modern: {
    title: 'Modern',
    tagline: 'Hold, kicks, T-spins and combos',
    description:
      'Today’s common rules: bags of seven, hold, a ghost piece, wall kicks, a half turn and lock delay, with extra points for T-spins and combos.',
    rules: modernRules(),
    theme: 'system',
  },
  retro: {
    title: 'Retro',
    tagline: 'The cartridge game of 1989',
    description:
      'The cartridge game of 1989, by its published tables: one preview, no hold, ghost or wall kicks, and a short wait before each piece. Four rows at once score 30 times as much as one.',
    rules: retroRules(),
    theme: 'system',
  },
  spiteful: {
    title: 'Spiteful',
    tagline: 'Always deals the worst piece',
    description:
      'It looks at your stack, and deals the piece that helps you least. A row is a point, and even one takes thought.',
    rules: spitefulRules(),
    theme: 'system',
    // It is played with no clock, and 40 rows or a dig are out of reach.
    modes: ['endless'],
  },
  zen: {
    title: 'Zen',
    tagline: 'No rush, and no game over',
    description:
      'The modern game at its slowest, for good. A stack that reaches the top is swept away, and you play on with your score.',
    rules: zenRules(),
    theme: 'system',
    // Without a top out, 40 rows or a dig would be the modern race with nothing at stake.
    modes: ['endless', '2-minutes'],
  },
};

/** What a reader of replays needs as `rules`, to open any game of the site. */
export const VARIANT_RULES = VARIANT_IDS.map((id) => GAMES[id].rules);

const WITH_HALF_TURN: Partial<Record<GameId, RuleSet>> = {
  modern: modernRules({ halfTurn: true }),
  zen: zenRules({ halfTurn: true }),
};

/** The rules of a game on its play pages and in the daily challenge. */
export function rulesToPlay(game: GameId): RuleSet {
  return WITH_HALF_TURN[game] ?? GAMES[game].rules;
}

export function modesOf(game: GameId): readonly ModeId[] {
  return GAMES[game].modes ?? MODE_IDS;
}

/** The modes in which a match is sure to end. The versus page plays the first. */
export function matchModesOf(game: GameId): readonly ModeId[] {
  const { gravity, topOut } = GAMES[game].rules;
  // Where nothing falls by itself, a player who does nothing cannot lose.
  if (gravity === false) return [];
  return modesOf(game).filter((mode) => mode !== 'endless' || topOut !== 'clear');
}

export const MATCH_GAMES = GAME_IDS.filter((id) => matchModesOf(id).length);

/** The settings that a player has until they change them. Soft drop repeats at once, every 33 ms. */
export const STARTING_SETTINGS: TetrisSettings = { repeat: { softDrop: 33 } };

/** A rule set with a handling of its own keeps it. */
export function startingSettingsOf(rules: RuleSet | undefined): TetrisSettings | undefined {
  return rules?.repeat ? undefined : STARTING_SETTINGS;
}

/** It hides every game on the site, beside any boss key that a rule set has. */
export const BOSS_KEY = 'Backquote';
