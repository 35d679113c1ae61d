import { counted } from './grammar';
import type { TetrisVersusLabels } from './versus-labels';

const rows = (count: number): string =>
  counted('pl', count, { one: 'wiersz', few: 'wiersze', many: 'wierszy', other: 'wiersza' });

const LEVELS = ['Nowicjusz', 'Amator', 'Wprawny', 'Ekspert', 'Bezlitosny'];

export const polishVersusLabels: TetrisVersusLabels = {
  title: 'Pojedynek',
  raceTitle: 'Wyścig',
  howToPlay: 'Usuwaj kilka wierszy naraz, aby wysłać śmieci na drugą planszę.',
  howToRace: 'Dostajesz te same klocki co nagrany rywal.',
  gamepads: 'Jeden pad gra po prawej. Przy dwóch każdy ma swój.',

  you: 'Ty',
  bot: 'Bot',
  recording: 'Rywal',
  firstPlayer: 'Gracz 1',
  secondPlayer: 'Gracz 2',

  botLevel: 'Bot',
  levelName: (level) => LEVELS[level - 1] ?? `${level}`,
  winsNeeded: 'Do ilu wygranych',
  wins: (count, needed) => `Wygrane: ${count} z ${needed}`,
  incoming: 'Czekające śmieci',
  keyTaken: (key, player) => `Klawisza ${key} używa ${player}.`,

  waiting: 'Czekanie na drugą planszę',
  playedByBot: 'Grał bot',
  playedWithHints: 'Gra z podpowiedziami',
  playedWithUndo: 'Gra z cofaniem',
  unfinishedRace: 'Tę grę przegrano lub przerwano przed metą, więc nie ma się z czym ścigać.',

  youWin: 'Wygrywasz!',
  youLose: 'Przegrywasz',
  playerWins: (player) => `${player} wygrywa!`,
  draw: 'Remis',
  winner: 'Zwycięzca',
  wonByGoal: 'Wygrywa pierwszy u celu',
  wonByTopOut: 'Pełna plansza przegrywa',
  wonByScore: 'Wygrywa wyższy wynik',
  equalScores: 'Wyniki są równe',
  sameInstant: 'Koniec w tej samej chwili',
  endedEarly: 'Rundę przerwano',
  round: (number) => `Runda ${number}`,
  finalScore: 'Wynik końcowy',
  attack: 'Atak',
  risen: 'Przyjęte śmieci',
  nextRound: 'Następna runda',
  rematch: 'Rewanż',
  confirmLeave: 'Wyjść i porzucić tę serię?',
  leave: 'Wyjdź',

  rowsSent: (count) => `Wysłano: ${rows(count)}`,
  rowsCancelled: (count) => `Odparto: ${rows(count)}`,
  rowsIncoming: (count) => `Nadchodzi: ${rows(count)}`,
  rowsRisen: (count) => `Stos wyżej o ${rows(count)}`,
};
