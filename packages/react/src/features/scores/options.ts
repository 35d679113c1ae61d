import type { CoreOptions } from '../../runtime/options';
import type { TetrisScoreSource } from '../../runtime/scores/source';

export interface ScoresProps {
  /**
   * `false` turns the high scores off.
   * @default true
   */
  highScores?: boolean | undefined;
  /** Loads the high scores from your server and sends results there, in place of storage. */
  scoreSource?: TetrisScoreSource | undefined;
  /**
   * The storage key of the high scores.
   * @default 'minofall.scores'
   */
  scoresKey?: string | undefined;
}

export type ScoresOptions = CoreOptions & ScoresProps;
