// Decodes a fumen into plain pages. This is loaded on demand, with its library.
import { decoder, type Page } from 'tetris-fumen';
import { COLUMNS, ROWS, withoutEmptyTop } from '../puzzle';
import { failure, type ReadFailure } from '../read-result';
import { type FumenPage, markOfPiece } from './page';

function pageOf(page: Page): FumenPage {
  const { field, operation, comment, flags } = page;
  const rows = field
    .str({ reduced: false })
    .replace(/\w/g, (cell) => (cell === '_' ? '.' : markOfPiece(cell)))
    .split('\n');
  const piece = operation && {
    name: operation.type,
    cells: page
      .mino()
      .positions()
      .map(({ x, y }) => ({ x, y: ROWS - 1 - y })),
  };
  return {
    board: withoutEmptyTop(rows.slice(0, -1)),
    garbage: rows.at(-1) ?? '.'.repeat(COLUMNS),
    piece,
    comment,
    locks: flags.lock,
    rises: flags.lock && flags.rise,
    mirrors: flags.lock && flags.mirror,
  };
}

/** Takes a clean code from `findFumen`. Never throws. */
export function pagesOfFumen(
  code: string,
): { readonly ok: true; readonly pages: readonly FumenPage[] } | ReadFailure {
  try {
    return { ok: true, pages: decoder.decode(code).map(pageOf) };
  } catch {
    // The library throws on a cell that has no colour, and says no more.
    return failure('damaged', 'The fumen is damaged: its board cannot be read.');
  }
}
