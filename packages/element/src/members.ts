// What each element has. The types keep these lists in step with the props of the components.
import type { TetrisHandle } from '@minofall/react';
import {
  asFlag,
  asJson,
  asKeyword,
  asNumber,
  asProperty,
  asText,
  kebabCase,
  orJson,
  type Parser,
} from './attributes';
import type { Callbacks, GameProps, ReplayProps, VersusProps } from './types';

export interface Members {
  readonly tag: string;
  readonly props: Readonly<Record<string, Parser>>;
  readonly callbacks: readonly (keyof Callbacks)[];
  readonly methods: readonly (keyof TetrisHandle)[];
  readonly slots: readonly string[];
}

type Parsers<Props> = Record<keyof Props, Parser>;

/** `onGameOver` is the event `minofall-game-over`. */
export function eventOf(callback: string): string {
  return kebabCase(callback).replace('on', 'minofall');
}

const LOOKS = {
  theme: asKeyword,
  language: orJson(asText),
  labels: asJson,
  patterns: asFlag,
  renderCell: asProperty,
  effects: asFlag,
  coach: asFlag,
};

const PLAY = {
  ...LOOKS,
  rules: orJson(asKeyword),
  level: asNumber,
  pieces: orJson(asKeyword),
  speed: asNumber,
  risingSpeed: asFlag,
  seed: asText,
  board: asJson,
  queue: asJson,
  pace: asNumber,
  gravity: asFlag,
  repeat: asJson,
  goal: asJson,
  limit: asJson,
  countdown: asFlag,
  autoStart: asFlag,
  autoFocus: asFlag,
  paused: asFlag,
  hideWhenPaused: asFlag,
  menu: asFlag,
  defaultSettings: asJson,
  storage: asProperty,
  keymap: asJson,
  sound: asFlag,
  music: asFlag,
  bossCovers: asKeyword,
  settings: orJson(asFlag),
};

const PLAY_CALLBACKS = [
  ...(['onStart', 'onLineClear', 'onGameOver', 'onEvent', 'onPausedChange'] as const),
  ...(['onFailure', 'onSoundChange', 'onSettingsChange'] as const),
];

const METHODS = [
  ...(['start', 'restart', 'pause', 'resume', 'end', 'quit', 'openScreen', 'closeScreen'] as const),
  ...(['focus', 'dispatch', 'press', 'release', 'getState', 'getTime'] as const),
];

const LESSON_SLOTS = ['hole', 'well', 'clear', 'height', 'keys'].map((habit) => `lesson-${habit}`);
const PLAY_SLOTS = ['start', 'pause', 'result', 'result-actions', 'tips', ...LESSON_SLOTS];

export const GAME: Members = {
  tag: 'minofall-game',
  props: {
    ...PLAY,
    undo: asFlag,
    game: asProperty,
    mode: asKeyword,
    bot: orJson(asFlag),
    hint: asFlag,
    captions: asFlag,
    attract: asFlag,
    highScores: asFlag,
    scoreSource: asProperty,
    scoresKey: asText,
    persistKey: asText,
  } satisfies Parsers<GameProps>,
  callbacks: [...PLAY_CALLBACKS, 'onModeChange'],
  methods: [...METHODS, 'undo', 'redo'],
  slots: PLAY_SLOTS,
};

export const VERSUS: Members = {
  tag: 'minofall-versus',
  props: {
    ...PLAY,
    opponent: orJson(asKeyword),
    bots: asNumber,
    botLevel: asNumber,
    wins: asNumber,
    playerKeymaps: asJson,
  } satisfies Parsers<VersusProps>,
  callbacks: [...PLAY_CALLBACKS, 'onBotLevelChange', 'onWinsChange', 'onRoundOver', 'onError'],
  methods: METHODS,
  slots: PLAY_SLOTS,
};

export const REPLAY: Members = {
  tag: 'minofall-replay',
  props: {
    ...LOOKS,
    replay: asText,
    rules: asProperty,
    autoPlay: asFlag,
  } satisfies Parsers<ReplayProps>,
  callbacks: ['onError'],
  methods: [],
  slots: LESSON_SLOTS,
};
