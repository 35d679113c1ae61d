// The strings that parts and features share.
import { defineStrings } from './translate';

/** The root's own, and a few words that many sets need. */
export const commonStrings = /* @__PURE__ */ defineStrings({
  gameName: 'Falling blocks game',
  panels: 'Figures and keys',
  score: 'Score',
  hold: 'Hold',
  start: 'Start',
  paused: 'Paused',
  gameOver: 'Game over',
});

export const featStrings = /* @__PURE__ */ defineStrings(
  {
    fourRows: 'Four rows',
    miniTSpin: 'Mini T-spin',
    tSpin: 'T-spin',
    backToBack: 'Back-to-back',
    perfectClear: 'Perfect clear',
    stackReset: 'Fresh start',
    combo: 'Combo ×{{count}}',
  },
  (t) => ({
    combo: (count: number) => t('combo', { count }),
  }),
);

/** Goals, limits and outcomes. */
export const goalStrings = /* @__PURE__ */ defineStrings(
  {
    goalLines_one: 'Clear {{count, number}} row',
    goalLines_other: 'Clear {{count, number}} rows',
    goalScore_one: 'Score {{count, number}} point',
    goalScore_other: 'Score {{count, number}} points',
    goalDig: 'Dig out the starting blocks',
    goalEmptyBoard: 'Empty the board',
    limitTime: 'Time limit {{time}}',
    limitPieces_one: '{{count, number}} piece',
    limitPieces_other: '{{count, number}} pieces',
    won: 'You won',
    timeUp: 'Time is up',
    outOfPieces: 'Out of pieces',
  },
  (t) => ({
    goalLines: (count: number) => t('goalLines', { count }),
    goalScore: (count: number) => t('goalScore', { count }),
    /** Gets the time as text, such as "2:00". */
    limitTime: (time: string) => t('limitTime', { time }),
    limitPieces: (count: number) => t('limitPieces', { count }),
  }),
);

/** A message has one count, so these are given rows and points that are in words already. */
export const resultStrings = /* @__PURE__ */ defineStrings(
  {
    rows_one: '{{count, number}} row',
    rows_other: '{{count, number}} rows',
    points_one: '{{count, number}} point',
    points_other: '{{count, number}} points',
    result: '{{points}}, {{rows}}',
    rowsCleared: '{{rows}}: {{points}}',
    rowsSquared: '{{rows}}: {{count}}² × speed {{speed}} = {{total, number}}',
    clears: '{{count, number}} × {{rows}}',
    newBest: 'New personal best',
    best: 'Your best: {{result}}',
    tiedBest: 'Equal to your best',
    pointsOver: '+{{margin, number}} over your best',
    pointsShort: '{{points}} short',
    secondsFaster: '{{seconds}} s faster',
    secondsSlower: '{{seconds}} s slower',
  },
  (t) => {
    const rows = (count: number): string => t('rows', { count });
    const points = (count: number): string => t('points', { count });
    return {
      result: (score: number, lines: number) =>
        t('result', { points: points(score), rows: rows(lines) }),
      rowsCleared: (count: number, total: number) =>
        total ? t('rowsCleared', { rows: rows(count), points: points(total) }) : rows(count),
      /** Explains points that are the rows squared, times the speed. */
      rowsSquared: (count: number, speed: number, total: number) =>
        t('rowsSquared', { rows: rows(count), count, speed, total }),
      /** Says that `count` clears were of `size` rows. */
      clears: (size: number, count: number) => t('clears', { rows: rows(size), count }),
      /** Gets the best score or time as text. */
      best: (result: string) => t('best', { result }),
      pointsOver: (margin: number) => t('pointsOver', { margin }),
      pointsShort: (margin: number) => t('pointsShort', { points: points(margin) }),
      /** These two get the seconds as text, such as "2.31". */
      secondsFaster: (seconds: string) => t('secondsFaster', { seconds }),
      secondsSlower: (seconds: string) => t('secondsSlower', { seconds }),
    };
  },
);
