import { commonStrings } from '../../languages/strings';
import { defineStrings, joinStrings } from '../../languages/translate';

export const panelStrings = /* @__PURE__ */ joinStrings(
  commonStrings,
  /* @__PURE__ */ defineStrings({
    lines: 'Rows',
    level: 'Level',
    speed: 'Speed',
    next: 'Next',
    dealt: 'Dealt',
    notRanked: 'Not ranked',
    time: 'Time',
    timeLeft: 'Time left',
    linesLeft: 'Rows left',
    scoreLeft: 'Points left',
    digLeft: 'Rows to dig',
    cellsLeft: 'Cells left',
    piecesLeft: 'Pieces left',
  }),
);
