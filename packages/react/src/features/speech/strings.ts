import { featStrings, goalStrings, resultStrings } from '../../languages/strings';
import { defineStrings, joinStrings, type LabelsOf } from '../../languages/translate';
import { panelStrings } from '../../parts/panels/strings';
import { keyStrings } from '../../parts/strings';

/** Where the falling piece is. Columns count from 1 at the left, rows from 1 at the floor. */
export interface SpokenPosition {
  readonly piece: string;
  readonly firstColumn: number;
  readonly lastColumn: number;
  /** The row in which its lowest cell would land. */
  readonly landingRow: number;
  readonly columnHeights: readonly number[];
}

/** Columns or rows that follow one another. For a single one, both numbers are the same. */
export interface SpokenRun {
  readonly first: number;
  readonly last: number;
}

const isSingle = (runs: readonly SpokenRun[]): boolean => runs[0]?.first === runs.at(-1)?.last;

const own = /* @__PURE__ */ defineStrings(
  {
    go: 'Go',
    resumed: 'Resumed',
    spokenTopOut: 'The stack reached the top and is gone',
    boardIsEmpty: 'The board is empty',
    cannotMove: 'No room to move',
    cannotTurn: 'Cannot turn',
    cannotHold: 'Cannot hold',
    piece: 'Piece {{name}}',
    spoken_range: '{{first}} to {{last}}',
    spokenPosition: 'Piece {{piece}}, column {{first}}, lands in row {{row}}. Heights: {{heights}}',
    spokenPosition_range:
      'Piece {{piece}}, columns {{first}} to {{last}}, lands in row {{row}}. Heights: {{heights}}',
    spokenColumns: 'Column {{first}}',
    spokenColumns_range: 'Columns {{first}} to {{last}}',
    spokenDescent: 'Down to row {{row}}',
    spokenShape: 'Shape from the top: {{columns, list}}',
    spokenShape_next: '{{above}}, then {{columns, list}}',
    spokenLanding_clean: 'No holes',
    spokenLanding_one: 'Leaves {{count, number}} hole',
    spokenLanding_other: 'Leaves {{count, number}} holes',
    spokenLanding_clears_one: '{{holes}}, clears {{count, number}} row',
    spokenLanding_clears_other: '{{holes}}, clears {{count, number}} rows',
    spokenRow_full: 'Row {{row}}: full',
    spokenRow_gap: 'Row {{row}}: gap at {{columns, list}}',
    spokenRow_gaps: 'Row {{row}}: gaps at {{columns, list}}',
    spokenColumn: 'Column {{column}}: height {{height}}',
    spokenColumn_empty: 'Column {{column}}: empty',
    spokenColumn_hole: 'Column {{column}}: height {{height}}, hole in row {{rows, list}}',
    spokenColumn_holes: 'Column {{column}}: height {{height}}, holes in rows {{rows, list}}',
  },
  (t) => {
    const list = (runs: readonly SpokenRun[]): string[] =>
      runs.map(({ first, last }) =>
        first === last ? `${first}` : t('spoken_range', { first, last }),
      );
    return {
      piece: (name: string) => t('piece', { name }),
      spokenPosition(position: SpokenPosition) {
        const { piece, firstColumn: first, lastColumn: last, landingRow: row } = position;
        const values = { piece, first, last, row, heights: position.columnHeights.join(', ') };
        return t(first === last ? 'spokenPosition' : 'spokenPosition_range', values);
      },
      /** Says which columns the piece is in, after a move to the side. */
      spokenColumns: ({ first, last }: SpokenRun) =>
        t(first === last ? 'spokenColumns' : 'spokenColumns_range', { first, last }),
      /** Says which row the piece's lowest cell is in, after a move down. */
      spokenDescent: (row: number) => t('spokenDescent', { row }),
      /** Gets the columns that the piece fills in each of its rows, from the top. */
      spokenShape: (rows: readonly (readonly SpokenRun[])[]) =>
        rows.reduce(
          (above, runs) =>
            t(above ? 'spokenShape_next' : 'spokenShape', { above, columns: list(runs) }),
          '',
        ),
      /** Says how many new holes a drop from here would leave, and how many rows it would clear. */
      spokenLanding(count: number, rows: number) {
        const holes = count ? t('spokenLanding', { count }) : t('spokenLanding_clean');
        return rows ? t('spokenLanding_clears', { holes, count: rows }) : holes;
      },
      /** `gaps` are the row's empty columns. */
      spokenRow(row: number, gaps: readonly SpokenRun[]) {
        if (!gaps.length) return t('spokenRow_full', { row });
        return t(isSingle(gaps) ? 'spokenRow_gap' : 'spokenRow_gaps', { row, columns: list(gaps) });
      },
      /** `holes` are the empty rows under the top of the column. */
      spokenColumn(column: number, height: number, holes: readonly SpokenRun[]) {
        const values = { column, height, rows: list(holes) };
        if (!holes.length) return t(height ? 'spokenColumn' : 'spokenColumn_empty', values);
        return t(isSingle(holes) ? 'spokenColumn_hole' : 'spokenColumn_holes', values);
      },
    };
  },
);

export const speechStrings = /* @__PURE__ */ joinStrings(
  panelStrings,
  keyStrings,
  featStrings,
  goalStrings,
  resultStrings,
  own,
);

export type SpeechLabels = LabelsOf<typeof speechStrings>;
