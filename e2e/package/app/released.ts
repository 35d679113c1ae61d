// What a host may have written against version 0.1.0. It must go on compiling, so every member
// that these interfaces gain is optional.
import { type Action, classicRules, type RuleSet } from '@minofall/engine';
import type { Bot } from '@minofall/engine/bot';
import type { TetrisLabels, TetrisStorage } from '@minofall/react';

type Text =
  | 'locale'
  | 'gameName'
  | 'instructions'
  | 'title'
  | 'score'
  | 'lines'
  | 'level'
  | 'speed'
  | 'next'
  | 'hold'
  | 'dealt'
  | 'keys'
  | 'pieces'
  | 'easy'
  | 'hard'
  | 'risingSpeed'
  | 'mode'
  | 'manual'
  | 'auto'
  | 'start'
  | 'resume'
  | 'playAgain'
  | 'menu'
  | 'back'
  | 'save'
  | 'paused'
  | 'resumed'
  | 'gameOver'
  | 'bossPrompt'
  | 'highScores'
  | 'noScores'
  | 'rank'
  | 'name'
  | 'date'
  | 'anonymous'
  | 'newScore'
  | 'notStored'
  | 'botPlayed'
  | 'left'
  | 'right'
  | 'softDrop'
  | 'hardDrop'
  | 'rotateCw'
  | 'rotateCcw'
  | 'togglePreview'
  | 'speedUp'
  | 'pause'
  | 'end'
  | 'boss'
  | 'toggleMode'
  | 'hint'
  | 'toggleSound'
  | 'describe'
  | 'fourRows'
  | 'miniTSpin'
  | 'tSpin'
  | 'backToBack'
  | 'perfectClear'
  | 'onlyAxis'
  | 'lowerAxis'
  | 'leftAxis'
  | 'rightAxis'
  | 'kicked'
  | 'contactLock'
  | 'blockedLock'
  | 'delayLock'
  | 'hardDropLock'
  | 'replay'
  | 'play'
  | 'seek'
  | 'playbackSpeed';

declare const texts: Record<Text, string>;

export const labels: TetrisLabels = {
  ...texts,
  keyNames: {},
  piece: (name) => name,
  combo: (count) => count.toFixed(),
  rowsCleared: (rows, points) => `${rows + points}`,
  result: (score, lines) => `${score + lines}`,
  spokenPosition: ({ piece, firstColumn, lastColumn, landingRow, columnHeights }) =>
    [piece, firstColumn, lastColumn, landingRow, ...columnHeights].join(),
  rowsSquared: (rows, speed, points) => `${rows + speed + points}`,
  pushedOut: (columns) => columns.toFixed(),
  replayError: ({ code, message }) => code + message,
};

export const storage: TetrisStorage = { getItem: () => null, setItem() {} };

export const bot: Bot = { plan: () => ({ actions: ['hardDrop'], cells: [] }) };

const actions: Action[] = ['left', 'right', 'hardDrop', 'rotateCw'];

export const rules: RuleSet = {
  id: 'own',
  options: {},
  choices: {},
  withOptions: () => rules,
  width: 10,
  height: 20,
  pieces: classicRules().pieces,
  randomizer: 'bag',
  preview: 1,
  ghost: false,
  actions,
  enter: () => ({ x: 3, y: 0 }),
  turn(_, from, direction) {
    const quarters = { cw: 1, ccw: 3 }[direction];
    return { ...from, rotation: (from.rotation + quarters) % 4, retries: 0, axis: null };
  },
  lock: 'blocked',
  lockOut: 'any',
  levelName: 'level',
  startLevel: 1,
  fallTime: () => 500,
  levelAfterLock: () => 1,
  dropPoints: { soft: 0, hard: 0 },
  score: ({ rows }) => rows,
};
