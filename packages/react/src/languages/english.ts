import { counted, isSingle, listRuns } from './grammar';
import type { Labels, SpokenRun } from './labels';

const rows = (count: number): string => counted('en', count, { one: 'row', other: 'rows' });
const points = (count: number): string => counted('en', count, { one: 'point', other: 'points' });
const columns = (count: number): string =>
  counted('en', count, { one: 'column', other: 'columns' });
const runs = (list: readonly SpokenRun[]): string =>
  listRuns('en', list, (first, last) => `${first} to ${last}`);

export const englishLabels: Labels = {
  locale: 'en',
  gameName: 'Falling blocks game',
  instructions: 'Press Enter to start.',
  panels: 'Figures and keys',
  title: 'Minofall',

  score: 'Score',
  lines: 'Lines',
  level: 'Level',
  speed: 'Speed',
  next: 'Next',
  hold: 'Hold',
  keys: 'Keys',
  dealt: 'Dealt',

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
  playForPoints: 'Play for points',
  start: 'Start',
  resume: 'Resume',
  playAgain: 'Play again',
  menu: 'Menu',
  back: 'Back',
  save: 'Save',
  paused: 'Paused',
  resumed: 'Resumed',
  gameOver: 'Game over',
  bossPrompt: 'A>',

  highScores: 'High scores',
  noScores: 'No scores yet.',
  rank: 'Rank',
  name: 'Name',
  date: 'Date',
  anonymous: 'Player',
  newScore: 'New high score',
  notStored: 'Scores cannot be stored here.',
  yourName: 'Your name',
  nameLimit: (length) => `Up to ${length} characters`,
  nameTooLong: (length) => `Too long: only the first ${length} characters are kept.`,
  editName: 'Change name',
  sending: 'Sending your score…',
  scoreNotSent: 'Your score has not been sent yet.',
  scoreRefused: 'Your score was not accepted.',
  earlierScoreRefused: 'An earlier score was not accepted.',
  scoresNotLoaded: 'The scores could not be loaded.',
  botPlayed: 'Games with the bot are not ranked.',

  left: 'Left',
  right: 'Right',
  softDrop: 'Down',
  hardDrop: 'Drop',
  rotateCw: 'Turn',
  rotateCcw: 'Turn back',
  rotate180: 'Turn around',
  togglePreview: 'Preview',
  speedUp: 'Faster',
  pause: 'Pause',
  end: 'End game',
  boss: 'Boss',
  toggleMode: 'Auto play',
  hint: 'Hint',
  toggleSound: 'Sound',
  describe: 'Say the position',
  keyNames: {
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
  },

  fourRows: 'Four rows',
  miniTSpin: 'Mini T-spin',
  tSpin: 'T-spin',
  backToBack: 'Back-to-back',
  perfectClear: 'Perfect clear',
  combo: (count) => `Combo ×${count}`,

  onlyAxis: 'It turns on its red dot',
  lowerAxis: 'It turns on the lower dot',
  leftAxis: 'Clockwise, it turns on the left dot',
  rightAxis: 'Anticlockwise, it turns on the right dot',
  kicked: 'No room to turn: it is kicked aside',
  pushedOut: (count) => `No room to turn: pushed out ${columns(count)}`,
  contactLock: 'It locks the moment it lands',
  blockedLock: 'It locks when it cannot fall',
  delayLock: 'It locks after a short rest',
  hardDropLock: 'A drop locks it at once',
  planClear: (count) => `Going for ${rows(count)} now`,
  planSpin: (count) => `Setting up a spin for ${rows(count)}`,
  planWell(column, width, count) {
    const name = { 1: 'the left column', [width]: 'the right column' }[column];
    return `Keeping ${name ?? `column ${column}`} free for ${rows(count)}`;
  },
  planDefend: 'Clearing rows to cancel garbage',
  planDig: 'Digging down to a hole',
  planLower: 'Too high: bringing the stack down',
  planBuild: 'Building a level stack',
  rowsSquared: (count, speed, total) =>
    `${rows(count)}: ${count}² × speed ${speed} = ${total.toLocaleString('en')}`,

  piece: (name) => `Piece ${name}`,
  rowsCleared: (count, total) => (total ? `${rows(count)}: ${points(total)}` : rows(count)),
  result: (score, lines) => `${points(score)}, ${rows(lines)}`,
  spokenPosition: ({ piece, firstColumn, lastColumn, landingRow, columnHeights }) => {
    const place =
      firstColumn === lastColumn
        ? `column ${firstColumn}`
        : `columns ${firstColumn} to ${lastColumn}`;
    return `Piece ${piece}, ${place}, lands in row ${landingRow}. Heights: ${columnHeights.join(', ')}`;
  },
  spokenColumns: (run) => `${isSingle([run]) ? 'Column' : 'Columns'} ${runs([run])}`,
  spokenDescent: (row) => `Down to row ${row}`,
  spokenShape: (shape) => `Shape from the top: ${shape.map(runs).join(', then ')}`,
  spokenLanding: (holes, cleared) => {
    const left = holes
      ? `Leaves ${counted('en', holes, { one: 'hole', other: 'holes' })}`
      : 'No holes';
    return cleared ? `${left}, clears ${rows(cleared)}` : left;
  },
  spokenRow: (row, gaps) =>
    gaps.length
      ? `Row ${row}: ${isSingle(gaps) ? 'gap' : 'gaps'} at ${runs(gaps)}`
      : `Row ${row}: full`,
  spokenColumn: (column, height, holes) => {
    const top = `Column ${column}: ${height ? `height ${height}` : 'empty'}`;
    if (!holes.length) return top;
    return `${top}, ${isSingle(holes) ? 'hole in row' : 'holes in rows'} ${runs(holes)}`;
  },
  boardIsEmpty: 'The board is empty',
  cannotMove: 'No room to move',
  cannotTurn: 'Cannot turn',
  cannotHold: 'Cannot hold',

  goalLines: (count) => `Clear ${rows(count)}`,
  goalScore: (count) => `Score ${points(count)}`,
  goalDig: 'Dig out the starting blocks',
  goalEmptyBoard: 'Empty the board',
  limitTime: (time) => `Time limit ${time}`,
  limitPieces: (count) => counted('en', count, { one: 'piece', other: 'pieces' }),
  go: 'Go',
  undo: 'Undo',
  redo: 'Redo',
  undoUsed: 'Games with an undo are not ranked.',

  time: 'Time',
  timeLeft: 'Time left',
  linesLeft: 'Rows left',
  scoreLeft: 'Points left',
  digLeft: 'Rows to dig',
  cellsLeft: 'Cells left',
  piecesLeft: 'Pieces left',

  won: 'You won',
  timeUp: 'Time is up',
  outOfPieces: 'Out of pieces',
  toppedOut: 'The stack topped out.',
  piecesPerSecond: 'Pieces a second',
  keysPerPiece: 'Keys a piece',
  clears: (size, count) => `${count.toLocaleString('en')} × ${rows(size)}`,
  best: (result) => `Your best: ${result}`,
  newBest: 'Your best so far',

  replay: 'Replay',
  play: 'Play',
  seek: 'Position',
  playbackSpeed: 'Playback speed',
  replayError: ({ message }) => `This replay cannot be opened. ${message}`,

  loading: 'Loading…',
  tryAgain: 'Try again',
  reloadPage: 'Reload the page',
  seedNotLoaded: 'The game could not be started.',
  botNotLoaded: 'The bot could not be loaded.',
  savesNotLoaded: 'Saved games cannot be resumed yet.',
  gameNotSaved: 'This game is not being saved.',

  restart: 'Restart',
  restartKey: 'Restart (hold)',
  help: 'Help',
  readRow: 'Read a row',
  readColumn: 'Read a column',

  holdToRestart: 'Keep holding to restart.',
  unrankedWarning: 'With help, this game is not ranked. Press again to go on.',
  notRanked: 'Not ranked',
  confirmEnd: 'End this game?',
  confirmRestart: 'Drop this game and start again?',
  cancel: 'Cancel',

  howToPlay: 'Fill whole rows to clear them, and keep the stack from the top.',
  gestures: 'Gestures',
  moveGesture: 'Drag to move',
  turnGesture: 'Tap to turn',
  lowerGesture: 'Drag down to lower',
  dropGesture: 'Flick down to drop',
  holdGesture: 'Flick up to hold',

  settings: 'Settings',
  generalTab: 'General',
  handlingTab: 'Handling',
  gamepadTab: 'Gamepad',
  touchTab: 'Touch',
  reset: 'Reset',
  settingsNotLoaded: 'The settings could not be loaded.',
  settingsNotSaved: 'Settings cannot be stored here. They last until the page closes.',

  preset: 'Preset',
  arrowsPreset: 'Arrows',
  wasdPreset: 'WASD',
  remove: 'Remove',
  keyRefused: 'That key cannot be used.',
  noGamepad: 'Press a button on a gamepad to connect it.',

  repeatDelay: 'Wait before repeat (DAS)',
  repeatRate: 'Time between moves (ARR)',
  softDropRate: 'Soft drop, time a row',
  repeatCut: 'Wait after a new piece (DCD)',
  instant: 'Instant',
  likeSideways: 'As sideways',
  noCut: 'None',
  tryHandling: 'Try it here',

  volume: 'Volume',
  showPatterns: 'Patterns on pieces',
  sensitivity: 'Gesture sensitivity',
  touchButtons: 'Touch buttons',
  touchLayout: 'Layout',
  rightHanded: 'Right-handed',
  leftHanded: 'Left-handed',
  gamePace: 'Pace',
  normalPace: 'Normal',
  slowPace: 'Slow',
  stepMode: 'Step mode: pieces wait for you',
  paceNote: 'Pace and step mode apply from the next game, and have their own high scores.',

  addBinding: (command) => `Add to ${command}`,
  pressKey: (command) => `Press a key for ${command}.`,
  pressButton: (command) => `Press a gamepad button for ${command}.`,
  bound: (key, command) => `${key} is now ${command}.`,
  clash: (key, command, before) => `${key} is now ${command}, and no longer ${before}.`,
  unbound: (key, command) => `${key} is no longer ${command}.`,
  nothingBound: (command) => `Nothing is set for ${command}.`,
  padButton: (number) => `Button ${number}`,
  padAxis: (number, sign) => `Axis ${number}${sign}`,
  milliseconds: (count) => `${count} ms`,

  // These have a table of their own, which only an app with two boards downloads.
  versus: {},
};
