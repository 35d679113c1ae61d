import { goalStrings, resultStrings } from '../../languages/strings';
import { defineNames, defineStrings, inGroup, joinStrings } from '../../languages/translate';
import { scoreStrings } from '../scores/strings';
import { keyStrings } from '../strings';

const own = /* @__PURE__ */ defineStrings({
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
  confirmMenu: 'End this game and leave?',
  cancel: 'Cancel',
  toppedOut: 'The stack topped out.',
  piecesPerSecond: 'Pieces a second',
  keysPerPiece: 'Keys a piece',
  botPlayed: 'Games with help are not ranked.',
  undoUsed: 'Games with an undo are not ranked.',
  inPractice: 'Practice: not ranked',
  inSlowMode: 'Slow mode',
  inStepMode: 'Step mode',
  playAgain: 'Play again',
  menu: 'Menu',
  editName: 'Change name',
  buttons: 'Buttons',
  holdButton: 'Hold for later',
  gestures: 'Gestures',
  moveGesture: 'Drag to move',
  turnGesture: 'Tap to turn',
  lowerGesture: 'Drag down to lower',
  dropGesture: 'Flick down to drop',
  holdGesture: 'Flick up to hold',
});

/** By the `id` of a rule set. A language may name a host's own too. */
const ruleNames = /* @__PURE__ */ defineNames({
  classic: 'Classic',
  console: 'Console',
  quatris: 'Quatris',
  modern: 'Modern',
  retro: 'Retro',
  spiteful: 'Spiteful',
  zen: 'Zen',
});

export const screenStrings = /* @__PURE__ */ joinStrings(
  scoreStrings,
  keyStrings,
  goalStrings,
  resultStrings,
  own,
  /* @__PURE__ */ inGroup('ruleNames', ruleNames),
);
