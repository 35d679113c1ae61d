import { defineStrings, inGroup, joinStrings, type LabelsOf } from '../../languages/translate';
import { meterStrings } from '../../parts/board/strings';

const own = /* @__PURE__ */ defineStrings(
  {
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
    levelName_1: 'Beginner',
    levelName_2: 'Casual',
    levelName_3: 'Skilled',
    levelName_4: 'Expert',
    levelName_5: 'Ruthless',
    levelName: '{{level}}',
    winsNeeded: 'First to',
    wins_one: '{{won}} of {{count, number}} win',
    wins_other: '{{won}} of {{count, number}} wins',
    keyTaken: '{{key}} belongs to {{player}}.',
    waiting: 'Waiting for the other board',
    playedByBot: 'Played by the bot',
    playedWithHints: 'Played with hints',
    playedWithUndo: 'Played with undo',
    unfinishedRace: 'This game was lost or left before its finish, so there is nothing to race.',
    youWin: 'You win!',
    youLose: 'You lose',
    playerWins: '{{player}} wins!',
    draw: 'Draw',
    winner: 'Winner',
    // These six say what settled a round, whoever reads them. They take no full stop.
    wonByGoal: 'The first to the goal wins',
    wonByTopOut: 'A top out loses the round',
    wonByScore: 'The higher score wins',
    equalScores: 'The scores are equal',
    sameInstant: 'Both finished in the same instant',
    endedEarly: 'The round was ended early',
    round: 'Round {{number}}',
    finalScore: 'Final score',
    attack: 'Attack',
    risen: 'Garbage taken',
    nextRound: 'Next round',
    rematch: 'Rematch',
    confirmLeave: 'Leave, and lose this series?',
    leave: 'Leave',
    rowsSent_one: '{{count, number}} row sent',
    rowsSent_other: '{{count, number}} rows sent',
    rowsCancelled_one: '{{count, number}} row cancelled',
    rowsCancelled_other: '{{count, number}} rows cancelled',
    rowsRisen_one: 'Stack up by {{count, number}} row',
    rowsRisen_other: 'Stack up by {{count, number}} rows',
  },
  (t) => ({
    /** Names a level of the bot, from 1 to 5. */
    levelName: (level: number) => t('levelName', { context: level, level }),
    /** Says how many rounds a player has won, of those needed. */
    wins: (won: number, needed: number) => t('wins', { won, count: needed }),
    keyTaken: (key: string, player: string) => t('keyTaken', { key, player }),
    playerWins: (player: string) => t('playerWins', { player }),
    round: (number: number) => t('round', { number }),
    rowsSent: (count: number) => t('rowsSent', { count }),
    rowsCancelled: (count: number) => t('rowsCancelled', { count }),
    rowsRisen: (count: number) => t('rowsRisen', { count }),
  }),
);

export const versusStrings = /* @__PURE__ */ joinStrings(
  meterStrings,
  /* @__PURE__ */ inGroup('versus', own),
);

/** The strings of `<TetrisVersus>` and of a match's replay. */
export type TetrisVersusLabels = Readonly<LabelsOf<typeof versusStrings>['versus']>;
