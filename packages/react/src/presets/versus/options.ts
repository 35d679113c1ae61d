import type { Assist, GameStats, Outcome } from '@minofall/engine';
import type { PerPlayer } from '@minofall/engine/match';
import type { ReadError } from '@minofall/engine/replay';
import type { ComponentPropsWithoutRef } from 'react';
import type { TetrisKeymap } from '../../runtime/commands';
import type { TetrisOptions } from '../TetrisRoot';

/** One thing for each of two people. */
export type Pair<T> = readonly [T, T];

export const SIDES = [0, 1] as const;

/** One thing for each board, from the left. */
export type Sides<T> = PerPlayer<T>;

/** Each side's place, from 1, or `null` until it is certain. */
export type Places = readonly (number | null)[];

/** Who plays the other boards. A `replay` is raced. */
export type TetrisOpponent = 'bot' | 'human' | { readonly replay: string };

export type OpponentKind = 'bot' | 'human' | 'recording';

export const UNFINISHED: ReadError = {
  code: 'unexpected',
  message: 'The game was lost or left before its finish, so there is nothing to race.',
};

/** How one player's game went. */
export interface PlayerResult {
  readonly outcome: Outcome | null;
  readonly score: number;
  readonly lines: number;
  readonly stats: GameStats;
  /** The help that it had. The bot's own game has `'bot'`, and so may a recording. */
  readonly assists: readonly Assist[];
}

/** How a round ended, for any number of boards. Side 0 is the player on the left. */
export interface RoundResult {
  /** `null` is a draw. */
  readonly winner: number | null;
  /** What settled first place: the goal, a top out, the scores at the limit, or a player who ended it. */
  readonly reason: 'goal' | 'topOut' | 'score' | 'ended';
  /** Each side's place, from 1. A tie shares one. */
  readonly places: Sides<number>;
  /** The rounds that each side has won, this one included. */
  readonly wins: Sides<number>;
  /** Whether this round has settled it, so that what follows is a rematch. */
  readonly isFinal: boolean;
  readonly players: Sides<PlayerResult>;
  /** The match as URL-safe text. After a race, it is the replay of the player's own game. */
  getReplay(): Promise<string>;
}

interface ResultOfTwo extends RoundResult {
  readonly winner: 0 | 1 | null;
  readonly places: Pair<number>;
  readonly wins: Pair<number>;
  readonly players: Pair<PlayerResult>;
}

/** How a round ended. It has two sides, unless `Bots`, the type of the prop `bots`, allows more. */
export type TetrisRoundResult<Bots extends number = 1> = Bots extends 1 ? ResultOfTwo : RoundResult;

/** The props of `<Tetris>` that mean nothing with several boards. */
export const SOLO_PROPS = [
  ...(['undo', 'game', 'mode', 'bot', 'attract', 'hint', 'captions', 'onModeChange'] as const),
  ...(['highScores', 'scoreSource', 'scoresKey', 'persistKey'] as const),
];

/** The props that only `<TetrisVersus>` has. */
export interface VersusOptions<Bots extends number = number> {
  /**
   * `'bot'`, `'human'` for two people, or `{ replay }` to race the recording of a finished race. A change goes back
   * to the start screen.
   * @default 'bot'
   */
  opponent?: TetrisOpponent | undefined;
  /**
   * How many bots play, 1 to 3, each for itself. A change goes back to the start screen.
   * @default 1
   */
  bots?: Bots | undefined;
  /**
   * How well the bots play, 1 to 5. The player can choose too, unless `menu` is `false`.
   * @default the level that the player last chose, or 2
   */
  botLevel?: number | undefined;
  /**
   * Gets the new level, after any change but one of the `botLevel` prop: a choice on the start screen, the next level
   * after a win, or the level that is remembered from the last visit. It may be passed back as `botLevel`.
   */
  onBotLevelChange?: ((botLevel: number) => void) | undefined;
  /**
   * How many rounds a player must win, 1 to 9. The player can choose too.
   * @default 2
   */
  wins?: number | undefined;
  /** Gets the number that the player has chosen under "First to". It may be passed back as `wins`. */
  onWinsChange?: ((wins: number) => void) | undefined;
  /** Two keymaps, which replace the keys of any action for each of two people. */
  playerKeymaps?: Pair<TetrisKeymap> | undefined;
  /** Gets `{ winner, reason, places, wins, isFinal, players, getReplay }` when a round or a race is over. */
  onRoundOver?: ((result: TetrisRoundResult<Bots>) => void) | undefined;
  /** Gets `{ code, message }` if the replay cannot be raced. The component says so too. */
  onError?: ((error: ReadError) => void) | undefined;
}

/** The props of `<TetrisVersus>`. The callbacks of `<Tetris>` tell of the game on the left. */
export interface TetrisVersusProps<Bots extends number = 1>
  extends VersusOptions<Bots>,
    Omit<TetrisOptions, (typeof SOLO_PROPS)[number]>,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisOptions | keyof VersusOptions> {}

/** The props with any number of bots. */
export type VersusProps = TetrisVersusProps<number>;

export function kindOf(opponent: TetrisOpponent = 'bot'): OpponentKind {
  return typeof opponent === 'string' ? opponent : 'recording';
}
