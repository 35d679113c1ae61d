import { goalStrings, resultStrings } from '../../languages/strings';
import { defineStrings, joinStrings } from '../../languages/translate';
import { scoreStrings } from '../scores/strings';
import { keyStrings } from '../strings';

const own = /* @__PURE__ */ defineStrings(
  {
    title: 'Minofall',
    pieces: 'Pieces',
    easy: 'Easy',
    hard: 'Hard',
    risingSpeed: 'Rising speed',
    mode: 'Player',
    manual: 'Manual',
    auto: 'Auto',
    botStyle: 'Bot plays',
    surviveStyle: 'Safe',
    attackStyle: 'To score',
    settings: 'Settings',
    back: 'Back',
    resume: 'Resume',
    confirmEnd: 'End this game?',
    confirmRestart: 'Drop this game and start again?',
    cancel: 'Cancel',
    toppedOut: 'The stack topped out.',
    piecesPerSecond: 'Pieces a second',
    keysPerPiece: 'Keys a piece',
    botPlayed: 'Games with the bot are not ranked.',
    undoUsed: 'Games with an undo are not ranked.',
    newBest: 'Your best so far',
    best: 'Your best: {{result}}',
    playAgain: 'Play again',
    menu: 'Menu',
    editName: 'Change name',
    gestures: 'Gestures',
    moveGesture: 'Drag to move',
    turnGesture: 'Tap to turn',
    lowerGesture: 'Drag down to lower',
    dropGesture: 'Flick down to drop',
    holdGesture: 'Flick up to hold',
  },
  (t) => ({
    /** Gets the best score or time as text. */
    best: (result: string) => t('best', { result }),
  }),
);

export const screenStrings = /* @__PURE__ */ joinStrings(
  scoreStrings,
  keyStrings,
  goalStrings,
  resultStrings,
  own,
);
