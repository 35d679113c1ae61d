import { practiceStrings } from '../features/coach/practice/strings';
import { reviewStrings } from '../features/coach/review/strings';
import { onlineStrings } from '../presets/online/strings';
import { versusStrings } from '../presets/versus/strings';
import { allStrings } from './all';
import type { TetrisLanguage } from './messages';
import { defineStrings, inGroup, joinStrings } from './translate';

// In English a key goes by its code, and a refusal has the engine's own sentence. So only a
// translation needs these, and no game has to load them.
const forTranslators = joinStrings(
  inGroup('keyNames', defineStrings({ Space: 'Space' })),
  defineStrings({
    replayError_empty: 'This replay cannot be opened. The text is empty.',
    replayError_unrecognized: 'This replay cannot be opened. The text is not a replay.',
    replayError_wrongKind: 'This replay cannot be opened. It is another kind of record of a game.',
    replayError_newerVersion: 'This replay cannot be opened. It comes from a newer version.',
    replayError_cutOff: 'This replay cannot be opened. The text is cut off.',
    replayError_altered: 'This replay cannot be opened. The text has been changed.',
    replayError_unknownRules: 'This replay cannot be opened. This page does not have its rules.',
    replayError_tooLarge: 'This replay cannot be opened. The text is too long.',
    replayError_tooLong: 'This replay cannot be opened. The game is too long.',
    replayError_tooMuchWork: 'This replay cannot be opened. The game is too long.',
    replayError_notLoaded: 'This replay cannot be opened. The player could not be loaded.',
  }),
);

/** Every message in English, as the template for a translation. A game needs no import of it. */
export const english: TetrisLanguage = {
  locale: 'en',
  ...joinStrings(
    allStrings,
    forTranslators,
    reviewStrings,
    practiceStrings,
    versusStrings,
    onlineStrings,
  ).english,
};
