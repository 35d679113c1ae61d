import type { ReactNode } from 'react';
import { Polyomino } from '../../art/Polyomino';
import { BoardPicture } from '../BoardPicture';
import { COLUMNS, ROWS } from '../puzzle';
import { type FumenPage, markOfPiece } from './page';

const FEWEST_ROWS = 10;
const MOST_ROWS = 23;

function heightOf({ board, piece }: FumenPage): number {
  return Math.max(board.length, ...(piece?.cells.map(({ y }) => ROWS - y) ?? []));
}

interface PagePictureProps {
  readonly pages: readonly FumenPage[];
  readonly page: FumenPage;
}

/** A page in a well that is as high as the whole fumen needs, so that it holds still. */
export function PagePicture({ pages, page }: PagePictureProps): ReactNode {
  const rows = Math.min(
    MOST_ROWS,
    Math.max(FEWEST_ROWS, ...pages.map((each) => heightOf(each) + 1)),
  );
  const hasGarbage = pages.some(({ garbage }) => /[^.]/.test(garbage));
  const { board, piece, garbage } = page;
  const cells = piece?.cells.map(({ x, y }) => ({ x, y: y + rows - ROWS })) ?? [];
  return (
    <div
      className="fumen-well"
      style={{ width: `min(100%, var(--well-height) * ${COLUMNS / (rows + 1)})` }}
    >
      <BoardPicture className="drawing" board={board} columns={COLUMNS} rows={rows}>
        <Polyomino className="fumen-rim" cells={cells} color={0} />
        <Polyomino cells={cells} color={Number(markOfPiece(piece?.name ?? '')) || 0} />
      </BoardPicture>
      {hasGarbage && (
        <BoardPicture
          className="drawing fumen-garbage"
          board={[garbage]}
          columns={COLUMNS}
          rows={1}
        />
      )}
    </div>
  );
}
