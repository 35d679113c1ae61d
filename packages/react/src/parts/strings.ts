import { commonStrings } from '../languages/strings';
import { defineNames, defineStrings, inGroup, joinStrings } from '../languages/translate';

export const commandStrings = /* @__PURE__ */ joinStrings(
  commonStrings,
  /* @__PURE__ */ defineStrings({
    left: 'Left',
    right: 'Right',
    softDrop: 'Down',
    hardDrop: 'Drop',
    rotateCw: 'Turn',
    rotateCcw: 'Turn back',
    rotate180: 'Turn around',
    togglePreview: 'Preview',
    speedUp: 'Faster',
    undo: 'Undo',
    redo: 'Redo',
    pause: 'Pause',
    restart: 'Restart',
    restartKey: 'Restart (hold)',
    end: 'End game',
    boss: 'Boss',
    hint: 'Hint',
    toggleMode: 'Auto play',
    playForPoints: 'Play for points',
    toggleSound: 'Sound',
    describe: 'Say the position',
    readRow: 'Read a row',
    readColumn: 'Read a column',
    help: 'Help',
  }),
);

/** By `KeyboardEvent.code`. A language may name keys that need no name in English. */
const keyNames = /* @__PURE__ */ defineNames({
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  NumpadEnter: 'Enter',
  Backspace: '⌫',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
  ControlLeft: 'Left Ctrl',
  ControlRight: 'Right Ctrl',
  AltLeft: 'Left Alt',
  AltRight: 'Right Alt',
  MetaLeft: 'Left Meta',
  MetaRight: 'Right Meta',
});

/** The commands with their keys, and how to play. */
export const keyStrings = /* @__PURE__ */ joinStrings(
  commandStrings,
  /* @__PURE__ */ defineStrings({
    keys: 'Keys',
    instructions: 'Press Enter to start.',
    howToPlay: 'Fill whole rows to clear them, and keep the stack from the top.',
    howToPlayOn:
      'Fill whole rows to clear them. If the board fills up, it is emptied and you play on.',
  }),
  /* @__PURE__ */ defineStrings({ numpadKey: 'Num {{key}}' }, (t) => ({
    numpadKey: (key: string) => t('numpadKey', { key }),
  })),
  /* @__PURE__ */ inGroup('keyNames', keyNames),
);
