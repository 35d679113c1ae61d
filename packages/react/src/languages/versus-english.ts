import { counted } from './grammar';
import type { TetrisVersusLabels } from './versus-labels';

const rows = (count: number): string => counted('en', count, { one: 'row', other: 'rows' });

const LEVELS = ['Beginner', 'Casual', 'Skilled', 'Expert', 'Ruthless'];

export const englishVersusLabels: TetrisVersusLabels = {
  title: 'Versus',
  raceTitle: 'Race',
  howToPlay: 'Clear several rows at once to send garbage to the other board.',
  howToRace: 'You get the same pieces as your recorded rival.',
  gamepads: 'One gamepad plays on the right. With two, each player has one.',

  you: 'You',
  bot: 'Bot',
  recording: 'Rival',
  firstPlayer: 'Player 1',
  secondPlayer: 'Player 2',

  botLevel: 'Bot',
  levelName: (level) => LEVELS[level - 1] ?? `${level}`,
  winsNeeded: 'First to',
  wins: (count, needed) => `${count} of ${counted('en', needed, { one: 'win', other: 'wins' })}`,
  incoming: 'Waiting garbage',
  keyTaken: (key, player) => `${key} belongs to ${player}.`,

  waiting: 'Waiting for the other board',
  playedByBot: 'Played by the bot',
  playedWithHints: 'Played with hints',
  playedWithUndo: 'Played with undo',
  unfinishedRace: 'This game was lost or left before its finish, so there is nothing to race.',

  youWin: 'You win!',
  youLose: 'You lose',
  playerWins: (player) => `${player} wins!`,
  draw: 'Draw',
  winner: 'Winner',
  wonByGoal: 'The first to the goal wins',
  wonByTopOut: 'A top out loses the round',
  wonByScore: 'The higher score wins',
  equalScores: 'The scores are equal',
  sameInstant: 'Both finished in the same instant',
  endedEarly: 'The round was ended early',
  round: (number) => `Round ${number}`,
  finalScore: 'Final score',
  attack: 'Attack',
  risen: 'Garbage taken',
  nextRound: 'Next round',
  rematch: 'Rematch',
  confirmLeave: 'Leave, and lose this series?',
  leave: 'Leave',

  rowsSent: (count) => `${rows(count)} sent`,
  rowsCancelled: (count) => `${rows(count)} cancelled`,
  rowsIncoming: (count) => `${rows(count)} incoming`,
  rowsRisen: (count) => `Stack up by ${rows(count)}`,
};
