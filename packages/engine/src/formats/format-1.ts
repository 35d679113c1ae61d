// The reader of format 1, which has a fixed list of inputs and skips any field that it lacks.
import { fits } from '../core/cells';
import { INPUTS } from '../game/input-log';
import type { Simulation } from '../game/simulation';
import type { Outcome } from '../game/state';
import { shapeOf } from '../pieces/piece';
import { ensure } from './errors';
import { readOneOf } from './fields';
import type { Format } from './format';
import type { CodeTable } from './recording';

const { action, keyDown, keyUp } = INPUTS;

const TABLE: CodeTable = {
  inputs: [
    action.left,
    action.right,
    action.softDrop,
    action.hardDrop,
    action.rotateCw,
    action.rotateCcw,
    action.hold,
    action.togglePreview,
    action.speedUp,
    keyDown.left,
    keyDown.right,
    keyDown.softDrop,
    keyUp.left,
    keyUp.right,
    keyUp.softDrop,
  ],
  // All 15 codes are inputs, so nothing is ever carried.
  carry: 15,
};

/** Why a finished game ended, as far as its board shows it. */
export function outcomeOnBoard({ settings: { rules }, stack }: Simulation): Outcome {
  const visible = new Set(stack.board.flat());
  const aboveTop = stack.hiddenRows.flat().filter(Boolean);
  if (aboveTop.some((block) => rules.lockOut === 'any' || !visible.has(block))) return 'lockOut';
  const hasRoom = rules.pieces.every((piece) => {
    const { x, y } = rules.enter(piece, rules.width);
    return fits(shapeOf(piece, 0).cells, x, y, stack.isSolid);
  });
  return hasRoom ? 'ended' : 'blockOut';
}

export const format1: Format = {
  version: 1,
  settings: ['board', 'queue', 'pace', 'repeat', 'gravity'],

  readFields(kind, data) {
    const handling = Object.keys(data.repeat ?? {});
    ensure(
      handling.every((name) => name === 'delay' || name === 'rate'),
      'repeat',
    );
    // A save notes its outcome only where its board would suggest another one.
    const note = kind === 'save' ? data.outcome : undefined;
    const outcome = readOneOf(note, 'outcome', [undefined, 'ended', 'blockOut']);
    return { table: TABLE, outcome };
  },
};
