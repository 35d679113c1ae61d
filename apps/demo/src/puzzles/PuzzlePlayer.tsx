import type { Game, RuleSet } from '@minofall/engine';
import { TetrisRoot } from '@minofall/react';
import { type ReactNode, useId, useState } from 'react';
import { STARTING_SETTINGS } from '../games';
import { PageHeading } from '../ui/PageHeading';
import { isSolvedByPlayer, PuzzleStage, type PuzzleStageProps } from './PuzzleStage';
import { optionsOf } from './puzzle';

// With no clock there is nothing to pause or hurry, and the page itself is the help.
const UNUSED_KEYS = {
  pause: [],
  help: [],
  togglePreview: [],
  speedUp: [],
  end: [],
  boss: [],
};

/** Given with `paused={false}`, this keeps a loss of focus from pausing the game. */
function stayUnpaused(): void {}

interface PuzzlePlayerProps extends PuzzleStageProps {
  readonly title: string;
  readonly text: ReactNode;
  /** In place of the puzzle's usual rule set. */
  readonly rules?: RuleSet;
  onSolved?(): void;
  /** Goes under the text, or on a phone under the game. */
  readonly children: ReactNode;
}

/** A page that plays one puzzle, with its text and its board both in view. */
export function PuzzlePlayer(props: PuzzlePlayerProps): ReactNode {
  const { title, text, puzzle, rules, solution, nextLink, onSolved, children } = props;
  const textId = useId();
  const [game, setGame] = useState<Game>();
  return (
    <div className="puzzle">
      <div className="puzzle-screen">
        <div id={textId} className="puzzle-text">
          <PageHeading title={title}>{text}</PageHeading>
        </div>
        <div className="stage">
          <TetrisRoot
            {...optionsOf(puzzle, rules)}
            aria-describedby={textId}
            autoStart
            autoFocus
            bot={false}
            defaultSettings={STARTING_SETTINGS}
            highScores={false}
            sound={false}
            keymap={UNUSED_KEYS}
            paused={false}
            onPausedChange={stayUnpaused}
            onStart={setGame}
            onGameOver={(result) => isSolvedByPlayer(result.game) && onSolved?.()}
          >
            <PuzzleStage {...{ game, puzzle, solution, nextLink }} />
          </TetrisRoot>
        </div>
      </div>
      <div className="puzzle-more">{children}</div>
    </div>
  );
}
