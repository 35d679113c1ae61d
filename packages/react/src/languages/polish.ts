import type { ReadErrorCode } from '@minofall/engine/replay';
import { counted, isSingle, listRuns } from './grammar';
import type { SpokenRun, TetrisLabels } from './labels';

const rows = (count: number): string =>
  counted('pl', count, { one: 'wiersz', few: 'wiersze', many: 'wierszy', other: 'wiersza' });
const points = (count: number): string =>
  counted('pl', count, { one: 'punkt', few: 'punkty', many: 'punktów', other: 'punktu' });
const columns = (count: number): string =>
  counted('pl', count, { one: 'kolumnę', few: 'kolumny', many: 'kolumn', other: 'kolumny' });
const characters = (count: number): string =>
  counted('pl', count, { one: 'znak', few: 'znaki', many: 'znaków', other: 'znaku' });
const runs = (list: readonly SpokenRun[]): string =>
  listRuns('pl', list, (first, last) => `od ${first} do ${last}`);

function replayCause(code: ReadErrorCode): string {
  const causes: Partial<Record<ReadErrorCode, string>> = {
    empty: 'Tekst jest pusty.',
    unrecognized: 'Ten tekst nie jest powtórką.',
    wrongKind: 'To inny rodzaj zapisu gry.',
    newerVersion: 'Pochodzi z nowszej wersji.',
    cutOff: 'Tekst jest ucięty.',
    altered: 'Tekst został zmieniony.',
    unknownRules: 'Gra ma własne reguły, których tu brak.',
    tooLarge: 'Tekst jest za długi.',
    tooLong: 'Gra jest za długa.',
    tooMuchWork: 'Gra jest za długa.',
    notLoaded: 'Nie udało się wczytać odtwarzacza.',
  };
  return causes[code] ?? 'Tekst nie opisuje możliwej gry.';
}

/** Polish labels, for the `labels` prop. */
export const polishLabels: Required<TetrisLabels> = {
  locale: 'pl',
  gameName: 'Gra w spadające klocki',
  instructions: 'Naciśnij Enter, aby zacząć.',
  panels: 'Wyniki i klawisze',
  title: 'Minofall',

  score: 'Wynik',
  lines: 'Wiersze',
  level: 'Poziom',
  speed: 'Szybkość',
  next: 'Następny',
  hold: 'Schowek',
  dealt: 'Rozdane',
  keys: 'Klawisze',

  pieces: 'Klocki',
  easy: 'Łatwe',
  hard: 'Trudne',
  risingSpeed: 'Rosnąca szybkość',
  mode: 'Gracz',
  manual: 'Ty',
  auto: 'Automat',
  botStyle: 'Bot gra',
  surviveStyle: 'Ostrożnie',
  attackStyle: 'Na punkty',
  playForPoints: 'Graj na punkty',
  start: 'Graj',
  resume: 'Wznów',
  playAgain: 'Zagraj ponownie',
  menu: 'Menu gry',
  back: 'Wróć',
  save: 'Zapisz',
  paused: 'Pauza',
  resumed: 'Gra wznowiona',
  gameOver: 'Koniec gry',
  bossPrompt: 'A>',

  highScores: 'Rekordy',
  noScores: 'Nie ma jeszcze wyników.',
  rank: 'Miejsce',
  name: 'Imię',
  date: 'Data',
  anonymous: 'Gracz',
  newScore: 'Nowy rekord',
  notStored: 'Nie można tu zapisać wyników.',
  yourName: 'Twoje imię',
  nameLimit: (length) => `Najwyżej ${characters(length)}`,
  nameTooLong: (length) => `Za długie: zapiszemy tylko ${characters(length)}.`,
  editName: 'Zmień imię',
  sending: 'Wysyłanie wyniku…',
  scoreNotSent: 'Twój wynik nie został jeszcze wysłany.',
  scoreRefused: 'Twój wynik nie został przyjęty.',
  earlierScoreRefused: 'Wcześniejszy wynik nie został przyjęty.',
  scoresNotLoaded: 'Nie udało się wczytać wyników.',
  botPlayed: 'Gry z automatem nie trafiają do rekordów.',

  left: 'W lewo',
  right: 'W prawo',
  softDrop: 'W dół',
  hardDrop: 'Zrzut',
  rotateCw: 'Obrót',
  rotateCcw: 'Obrót w lewo',
  rotate180: 'Obrót o 180°',
  togglePreview: 'Podgląd',
  speedUp: 'Szybciej',
  pause: 'Pauza',
  end: 'Zakończ',
  boss: 'Szef',
  toggleMode: 'Automat',
  hint: 'Podpowiedź',
  toggleSound: 'Dźwięk',
  describe: 'Odczytaj położenie',
  keyNames: {
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
    Escape: 'Esc',
    NumpadEnter: 'Enter',
    Backspace: '⌫',
    ShiftLeft: 'Lewy Shift',
    ShiftRight: 'Prawy Shift',
    ControlLeft: 'Lewy Ctrl',
    ControlRight: 'Prawy Ctrl',
    AltLeft: 'Lewy Alt',
    AltRight: 'Prawy Alt',
    MetaLeft: 'Lewy Meta',
    MetaRight: 'Prawy Meta',
    Space: 'Spacja',
  },

  fourRows: 'Cztery wiersze',
  miniTSpin: 'Mały T-spin',
  tSpin: 'T-spin',
  backToBack: 'Raz za razem',
  perfectClear: 'Czysta plansza',
  combo: (count) => `Seria ×${count}`,

  onlyAxis: 'Obraca się wokół czerwonej kropki',
  lowerAxis: 'Obraca się wokół niższej kropki',
  leftAxis: 'W prawo obraca się wokół lewej kropki',
  rightAxis: 'W lewo obraca się wokół prawej kropki',
  kicked: 'Brak miejsca na obrót: klocek odskakuje',
  pushedOut: (count) => `Brak miejsca na obrót: wypchnięty o ${columns(count)}`,
  contactLock: 'Zastyga, gdy tylko wyląduje',
  blockedLock: 'Zastyga, gdy nie może spaść',
  delayLock: 'Zastyga po krótkiej chwili',
  hardDropLock: 'Po zrzucie zastyga od razu',
  planClear: (count) => `Teraz usuwa ${rows(count)}`,
  planSpin: (count) => `Szykuje obrót na ${rows(count)}`,
  planWell(column, width, count) {
    const name = { 1: 'lewą kolumnę', [width]: 'prawą kolumnę' }[column];
    return `Zostawia ${name ?? `kolumnę ${column}`} na ${rows(count)}`;
  },
  planDefend: 'Usuwa wiersze, by odeprzeć atak',
  planDig: 'Dokopuje się do dziury',
  planLower: 'Za wysoko: obniża stos',
  planBuild: 'Buduje równy stos',
  rowsSquared: (count, speed, total) =>
    `${rows(count)}: ${count}² × szybkość ${speed} = ${total.toLocaleString('pl')}`,

  piece: (name) => `Klocek ${name}`,
  rowsCleared: (count, total) => (total ? `${rows(count)}: ${points(total)}` : rows(count)),
  result: (score, lines) => `${points(score)}, ${rows(lines)}`,
  spokenPosition: ({ piece, firstColumn, lastColumn, landingRow, columnHeights }) => {
    const place =
      firstColumn === lastColumn
        ? `kolumna ${firstColumn}`
        : `kolumny od ${firstColumn} do ${lastColumn}`;
    return `Klocek ${piece}, ${place}, wyląduje w wierszu ${landingRow}. Wysokości: ${columnHeights.join(', ')}`;
  },
  spokenColumns: (run) => `${isSingle([run]) ? 'Kolumna' : 'Kolumny'} ${runs([run])}`,
  spokenDescent: (row) => `W dół do wiersza ${row}`,
  spokenShape: (shape) => `Kształt od góry: ${shape.map(runs).join(', potem ')}`,
  spokenLanding: (holes, cleared) => {
    const forms = { one: 'dziurę', few: 'dziury', many: 'dziur', other: 'dziury' };
    const left = holes ? `Zostawi ${counted('pl', holes, forms)}` : 'Bez dziur';
    return cleared ? `${left}, usunie ${rows(cleared)}` : left;
  },
  spokenRow: (row, gaps) =>
    gaps.length
      ? `Wiersz ${row}: ${isSingle(gaps) ? 'wolna kolumna' : 'wolne kolumny'} ${runs(gaps)}`
      : `Wiersz ${row}: pełny`,
  spokenColumn: (column, height, holes) => {
    const top = `Kolumna ${column}: ${height ? `wysokość ${height}` : 'pusta'}`;
    if (!holes.length) return top;
    return `${top}, ${isSingle(holes) ? 'dziura w wierszu' : 'dziury w wierszach'} ${runs(holes)}`;
  },
  boardIsEmpty: 'Plansza jest pusta',
  cannotMove: 'Brak miejsca na ruch',
  cannotTurn: 'Nie można obrócić',
  cannotHold: 'Nie można odłożyć',

  goalLines: (count) => `Usuń ${rows(count)}`,
  goalScore: (count) => `Zdobądź ${points(count)}`,
  goalDig: 'Usuń początkowe bloki',
  goalEmptyBoard: 'Opróżnij planszę',
  limitTime: (time) => `Limit czasu ${time}`,
  limitPieces: (count) =>
    counted('pl', count, { one: 'klocek', few: 'klocki', many: 'klocków', other: 'klocka' }),
  go: 'Start',
  undo: 'Cofnij',
  redo: 'Ponów',
  undoUsed: 'Gry z cofaniem nie trafiają do rekordów.',

  time: 'Czas',
  timeLeft: 'Do końca',
  linesLeft: 'Wiersze do celu',
  scoreLeft: 'Punkty do celu',
  digLeft: 'Do wykopania',
  cellsLeft: 'Zajęte pola',
  piecesLeft: 'Zapas klocków',

  won: 'Wygrana',
  timeUp: 'Czas minął',
  outOfPieces: 'Koniec klocków',
  toppedOut: 'Stos sięgnął szczytu.',
  piecesPerSecond: 'Klocki na sekundę',
  keysPerPiece: 'Klawisze na klocek',
  clears: (size, count) => `${count.toLocaleString('pl')} × ${rows(size)}`,
  best: (result) => `Twój rekord: ${result}`,
  newBest: 'Twój najlepszy wynik',

  replay: 'Powtórka',
  play: 'Odtwórz',
  seek: 'Czas',
  playbackSpeed: 'Tempo odtwarzania',
  replayError: ({ code }) => `Nie można otworzyć tej powtórki. ${replayCause(code)}`,

  loading: 'Wczytywanie…',
  tryAgain: 'Spróbuj ponownie',
  reloadPage: 'Odśwież stronę',
  seedNotLoaded: 'Nie udało się rozpocząć gry.',
  botNotLoaded: 'Nie udało się wczytać automatu.',
  savesNotLoaded: 'Na razie nie można wznowić zapisanej gry.',
  gameNotSaved: 'Ta gra nie jest zapisywana.',

  restart: 'Od nowa',
  restartKey: 'Od nowa (przytrzymaj)',
  help: 'Pomoc',
  readRow: 'Odczytaj wiersz',
  readColumn: 'Odczytaj kolumnę',

  holdToRestart: 'Przytrzymaj, aby zacząć od nowa.',
  unrankedWarning: 'Gra z pomocą nie trafi do rekordów. Naciśnij ponownie, aby kontynuować.',
  notRanked: 'Poza rankingiem',
  confirmEnd: 'Zakończyć tę grę?',
  confirmRestart: 'Porzucić tę grę i zacząć od nowa?',
  cancel: 'Anuluj',

  howToPlay: 'Układaj pełne wiersze, aby znikały, i nie dopuść stosu do szczytu.',
  gestures: 'Gesty',
  moveGesture: 'Przeciągnij, aby przesunąć',
  turnGesture: 'Stuknij, aby obrócić',
  lowerGesture: 'Ciągnij w dół, aby opuścić',
  dropGesture: 'Machnij w dół, aby zrzucić',
  holdGesture: 'Machnij w górę, aby schować',

  settings: 'Ustawienia',
  generalTab: 'Ogólne',
  handlingTab: 'Ruch',
  gamepadTab: 'Pad',
  touchTab: 'Dotyk',
  reset: 'Przywróć',
  settingsNotLoaded: 'Nie udało się wczytać ustawień.',
  settingsNotSaved: 'Nie można tu zapisać ustawień. Znikną po zamknięciu strony.',

  preset: 'Zestaw',
  arrowsPreset: 'Strzałki',
  wasdPreset: 'WASD',
  remove: 'Usuń',
  keyRefused: 'Tego klawisza nie można użyć.',
  noGamepad: 'Naciśnij przycisk na padzie, aby go połączyć.',

  repeatDelay: 'Zwłoka przed powtarzaniem (DAS)',
  repeatRate: 'Odstęp między ruchami (ARR)',
  softDropRate: 'Opuszczanie, czas na wiersz',
  repeatCut: 'Zwłoka po nowym klocku (DCD)',
  instant: 'Od razu',
  likeSideways: 'Jak w bok',
  noCut: 'Brak',
  tryHandling: 'Wypróbuj tutaj',

  volume: 'Głośność',
  showPatterns: 'Wzory na klockach',
  sensitivity: 'Czułość gestów',
  touchButtons: 'Przyciski dotykowe',
  touchLayout: 'Układ',
  rightHanded: 'Praworęczny',
  leftHanded: 'Leworęczny',
  gamePace: 'Tempo',
  normalPace: 'Zwykłe',
  slowPace: 'Wolne',
  stepMode: 'Tryb krokowy: klocki czekają',
  paceNote: 'Tempo i tryb krokowy działają od następnej gry i mają osobne rekordy.',

  addBinding: (command) => `Dodaj do: ${command}`,
  pressKey: (command) => `Naciśnij klawisz dla: ${command}.`,
  pressButton: (command) => `Naciśnij przycisk pada dla: ${command}.`,
  bound: (key, command) => `${key} to teraz: ${command}.`,
  clash: (key, command, before) => `${key} to teraz: ${command}, a już nie: ${before}.`,
  unbound: (key, command) => `${key} to już nie: ${command}.`,
  nothingBound: (command) => `Nic nie jest przypisane do: ${command}.`,
  padButton: (number) => `Przycisk ${number}`,
  padAxis: (number, sign) => `Oś ${number}${sign}`,
  milliseconds: (count) => `${count} ms`,

  versus: {},
};
