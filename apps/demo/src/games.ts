import {
  classicRules,
  consoleRules,
  modernRules,
  quatrisRules,
  type RuleSet,
} from '@minofall/engine';
import type { TetrisSettings, TetrisTheme } from '@minofall/react';

export const GAME_IDS = ['classic', 'console', 'quatris', 'modern'] as const;

export type GameId = (typeof GAME_IDS)[number];

interface SiteGame {
  readonly title: string;
  readonly tagline: string;
  readonly description: string;
  /** Has its default options. The play pages use `rulesToPlay` instead. */
  readonly rules: RuleSet;
  readonly theme: TetrisTheme;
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
};

const MODERN_WITH_HALF_TURN = modernRules({ halfTurn: true });

/** The rules of a game on its play pages and in the daily challenge. */
export function rulesToPlay(game: GameId): RuleSet {
  return game === 'modern' ? MODERN_WITH_HALF_TURN : GAMES[game].rules;
}

/** The settings that a player has until they change them. Soft drop repeats at once, every 33 ms. */
export const STARTING_SETTINGS: TetrisSettings = { repeat: { softDrop: 33 } };

/** It hides every game on the site, beside any boss key that a rule set has. */
export const BOSS_KEY = 'Backquote';
