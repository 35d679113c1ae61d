import type { TetrisState } from '../../runtime/state';
import { spanOf } from './descriptions';
import type { SpeechLabels } from './strings';
import { gapsInRow, stackOf, surveyColumn } from './survey';

/** Reads the stack one line at a time. Each call reads the next line, wrapping at the end. */
export class BoardReader {
  #rowsRead = 0;
  #columnsRead = 0;

  rewind(): void {
    this.#rowsRead = 0;
    this.#columnsRead = 0;
  }

  /** From the top of the stack down, as the top rows are the ones that a piece can reach. */
  nextRow(labels: SpeechLabels, state: TetrisState): string {
    const stack = stackOf(state);
    if (!stack.length) return labels.boardIsEmpty;
    const row = stack.length - (this.#rowsRead++ % stack.length);
    return labels.spokenRow(row, gapsInRow(stack, row));
  }

  /** From under the piece to the right, so that moving the piece chooses where to begin. */
  nextColumn(labels: SpeechLabels, state: TetrisState): string {
    const start = state.piece ? spanOf(state.piece).first : 1;
    const column = ((start - 1 + this.#columnsRead++) % state.rules.width) + 1;
    const { height, holes } = surveyColumn(stackOf(state), column);
    return labels.spokenColumn(column, height, holes);
  }
}
