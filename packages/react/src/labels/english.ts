import { counted, type Labels } from './labels';

const rows = (count: number): string => counted('en', count, { one: 'row', other: 'rows' });
const points = (count: number): string => counted('en', count, { one: 'point', other: 'points' });
const columns = (count: number): string =>
  counted('en', count, { one: 'column', other: 'columns' });

export const englishLabels: Labels = {
  locale: 'en',
  gameName: 'Falling blocks game',
  instructions: 'Press Enter to start.',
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
  botPlayed: 'Games with the bot are not ranked.',

  left: 'Left',
  right: 'Right',
  softDrop: 'Down',
  hardDrop: 'Drop',
  rotateCw: 'Turn',
  rotateCcw: 'Turn back',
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
  rowsSquared: (count, speed, total) =>
    `${rows(count)}: ${count}² × speed ${speed} = ${total.toLocaleString('en')}`,

  piece: (name) => `Piece ${name}`,
  rowsCleared: (count, total) => `${rows(count)}: ${points(total)}`,
  result: (score, lines) => `${points(score)}, ${rows(lines)}`,
  spokenPosition: ({ piece, firstColumn, lastColumn, landingRow, columnHeights }) => {
    const place =
      firstColumn === lastColumn
        ? `column ${firstColumn}`
        : `columns ${firstColumn} to ${lastColumn}`;
    return `Piece ${piece}, ${place}, lands in row ${landingRow}. Heights: ${columnHeights.join(', ')}`;
  },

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
  botNotLoaded: 'The bot could not be loaded.',
  savesNotLoaded: 'Games cannot be saved or resumed yet.',
  gameNotSaved: 'This game is not being saved.',
};
