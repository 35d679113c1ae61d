import type { PlayLabels } from '../labels';
import { points, rows } from './counts';

export const playLabels: PlayLabels = {
  resume: 'Resume',
  playAgain: 'Play again',
  menu: 'Menu',
  back: 'Back',
  save: 'Save',
  dealt: 'Dealt',
  paused: 'Paused',
  resumed: 'Resumed',
  gameOver: 'Game over',
  bossPrompt: 'A>',
  noScores: 'No scores yet.',
  rank: 'Rank',
  name: 'Name',
  date: 'Date',
  anonymous: 'Player',
  newScore: 'New high score',
  notStored: 'Scores cannot be stored here.',
  botPlayed: 'Games with the bot are not ranked.',
  fourRows: 'Four rows',
  miniTSpin: 'Mini T-spin',
  tSpin: 'T-spin',
  backToBack: 'Back-to-back',
  perfectClear: 'Perfect clear',
  combo: (count) => `Combo ×${count}`,
  piece: (name) => `Piece ${name}`,
  rowsCleared: (count, total) => `${rows(count)}: ${points(total)}`,
  result: (score, lines) => `${points(score)}, ${rows(lines)}`,
  spokenPosition: ({ piece, firstColumn, lastColumn, landingRow, columnHeights }) => {
    const columns =
      firstColumn === lastColumn
        ? `column ${firstColumn}`
        : `columns ${firstColumn} to ${lastColumn}`;
    return `Piece ${piece}, ${columns}, lands in row ${landingRow}. Heights: ${columnHeights.join(', ')}`;
  },
};
