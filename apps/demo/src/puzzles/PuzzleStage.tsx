import type { Game } from '@minofall/engine';
import {
  TetrisBoard,
  TetrisHold,
  TetrisKeyHelp,
  TetrisProgress,
  TetrisTouchControls,
  useTetris,
  useTetrisControls,
} from '@minofall/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { PiecesToCome } from './PiecesToCome';
import { type Onward, PuzzleStatus } from './PuzzleStatus';
import type { Puzzle } from './puzzle';
import type { Step } from './solution';
import { useInterruption } from './use-interruption';
import { useShow } from './use-show';

/** Wider than any screen, so that the limits in the styles give the size and keep the ratio. */
const FILLING_WIDTH = 8000;

export interface PuzzleStageProps {
  readonly puzzle: Puzzle;
  readonly solution?: readonly Step[] | undefined;
  readonly onward: Onward;
}

/** Undo is part of solving a puzzle. Being shown, by the lesson or the bot, is not. */
export function isSolvedByPlayer(game: Game): boolean {
  return game.getState().outcome === 'won' && game.getAssists().every((help) => help === 'undo');
}

/** All that is inside the game's root: the board, its panels and the buttons. */
export function PuzzleStage(
  props: PuzzleStageProps & { readonly game: Game | undefined },
): ReactNode {
  const { game, puzzle, solution, onward } = props;
  const { undo, restart, focus } = useTetrisControls();
  const outcome = useTetris((state) => state.outcome);
  const canUndo = useTetris((state) => state.canUndo);
  const isLowWell = useTetris(({ rules }) => rules.height < 1.5 * rules.width);
  const show = useShow(game, solution);
  const stage = useRef<HTMLDivElement>(null);
  const isSolved = outcome === 'won' && !!game && isSolvedByPlayer(game);
  const stopName = show.frame ? 'Stop' : 'My turn';
  useInterruption(stage, show.isOn ? show.stop : undefined);

  // The button of a solved puzzle has the focus, and an undo takes that button away.
  useEffect(() => {
    if (!isSolved) focus();
  }, [isSolved, focus]);

  /** After a button, the keys go back to the game. */
  const thenPlay = (command: () => void) => (): void => {
    focus();
    command();
  };

  return (
    <div ref={stage} className="puzzle-stage" data-low-well={isLowWell}>
      <PuzzleStatus {...{ puzzle, outcome, isSolved, show, onward }} />
      <TetrisBoard className="puzzle-board" width={FILLING_WIDTH} />
      <div className="puzzle-side">
        <TetrisHold />
        <PiecesToCome queue={puzzle.queue} />
        <TetrisProgress className="puzzle-progress" />
        <div className="puzzle-buttons">
          <button
            type="button"
            className="button"
            disabled={!canUndo || show.isOn}
            onClick={thenPlay(undo)}
          >
            Undo
          </button>
          <button
            type="button"
            className="button"
            onClick={thenPlay(show.isOn ? show.stop : restart)}
          >
            Retry
          </button>
          {solution && (
            <button
              type="button"
              className={show.isOn ? 'button primary' : 'button'}
              onClick={thenPlay(show.isOn ? show.stop : show.start)}
            >
              {show.isOn ? stopName : 'Show me'}
            </button>
          )}
        </div>
      </div>
      <TetrisKeyHelp className="puzzle-keys" />
      <TetrisTouchControls className="puzzle-touch" />
    </div>
  );
}
