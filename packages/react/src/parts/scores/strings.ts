import { defineStrings, joinStrings } from '../../languages/translate';
import { noticeStrings } from '../notices/strings';
import { panelStrings } from '../panels/strings';

const own = /* @__PURE__ */ defineStrings(
  {
    highScores: 'High scores',
    noScores: 'No scores yet.',
    rank: 'Rank',
    name: 'Name',
    date: 'Date',
    anonymous: 'Player',
    newScore: 'Name for the high scores',
    notStored: 'Scores cannot be stored here.',
    yourName: 'Your name',
    save: 'Save',
    sending: 'Sending your score…',
    scoreNotSent: 'Your score has not been sent yet.',
    scoreRefused: 'Your score was not accepted.',
    scoresNotLoaded: 'The scores could not be loaded.',
    nameLimit: 'Up to {{count}} characters',
    nameTooLong: 'Too long: only the first {{count}} characters are kept.',
  },
  (t) => ({
    /** These two get the most characters that a name may have. */
    nameLimit: (count: number) => t('nameLimit', { count }),
    nameTooLong: (count: number) => t('nameTooLong', { count }),
  }),
);

export const scoreStrings = /* @__PURE__ */ joinStrings(panelStrings, noticeStrings, own);
