// Names, types and descriptions come from the source. This adds groups, defaults and controls.
import type { ArgTypes } from '@storybook/react-vite';
import type { TetrisLooks, TetrisOptions } from '../../packages/react/src/runtime/options';
import { SOLO_PROPS, type VersusOptions } from '../../packages/react/src/versus/options';
import { PRESETS, type Preset } from './presets';

type ArgType = ArgTypes[string];

function row(category: string) {
  return (byDefault: string | null, control: ArgType): ArgType => ({
    ...control,
    table: { category, ...(byDefault && { defaultValue: { summary: byDefault } }) },
  });
}

function select(presets: Record<string, Preset<unknown>>): ArgType {
  const each = (field: keyof Preset<unknown>) =>
    Object.fromEntries(Object.entries(presets).map(([name, entry]) => [name, entry[field]]));
  return {
    options: Object.keys(presets),
    mapping: each('value'),
    control: { type: 'select', labels: each('code') as Record<string, string> },
  };
}

const words = (...options: string[]): ArgType => ({ options, control: 'inline-radio' });
const range = (min: number, max: number, step: number): ArgType => ({
  control: { type: 'range', min, max, step },
});
const SWITCH: ArgType = { control: 'boolean' };
const TEXT: ArgType = { control: 'text' };
const DATA: ArgType = { control: 'object' };
const NO_CONTROL: ArgType = { control: false };

const game = row('Game');
const control = row('Control');
const looks = row('Looks');
const storage = row('Storage');
const callback = row('Callbacks')(null, NO_CONTROL);

export const looksArgTypes: Record<keyof TetrisLooks, ArgType> = {
  theme: looks('"system"', words('system', 'inherit', 'light', 'dark', 'terminal')),
  language: looks('"en"', words('en', 'pl')),
  labels: looks(null, select(PRESETS.labels)),
  patterns: looks('false', SWITCH),
  renderCell: looks(null, NO_CONTROL),
  layer: looks(null, TEXT),
  nonce: looks(null, TEXT),
  unstyled: looks('false', SWITCH),
};

export const gameArgTypes: Record<keyof TetrisOptions, ArgType> = {
  rules: game('"classic"', select(PRESETS.rules)),
  pieces: game('"easy"', select(PRESETS.pieces)),
  speed: game('1', range(1, 10, 1)),
  risingSpeed: game('false', SWITCH),
  seed: game('random', { control: 'number' }),
  board: game('[]', DATA),
  queue: game('[]', DATA),
  pace: game('1', range(0.25, 4, 0.25)),
  gravity: game('true', SWITCH),
  repeat: game('{ delay: 167, rate: 33 }', DATA),
  goal: game(null, DATA),
  limit: game(null, DATA),
  undo: game('false', SWITCH),
  countdown: game('in a timed game', SWITCH),
  game: game(null, NO_CONTROL),

  mode: control('"manual"', words('manual', 'auto')),
  bot: control('true', select(PRESETS.bot)),
  attract: control('false', SWITCH),
  autoStart: control('false', SWITCH),
  autoFocus: control('false', SWITCH),
  paused: control(null, SWITCH),
  hideWhenPaused: control('in a timed game', SWITCH),
  menu: control('true', SWITCH),
  screens: control(null, NO_CONTROL),
  keymap: control(null, DATA),
  settings: control('true', DATA),
  defaultSettings: control('{}', DATA),
  hint: control('false', SWITCH),
  captions: control('true', SWITCH),
  sound: control(null, SWITCH),
  bossCovers: control('"component"', words('component', 'window')),

  ...looksArgTypes,

  highScores: storage('true', SWITCH),
  scoreSource: storage(null, NO_CONTROL),
  scoresKey: storage('"minofall.scores"', TEXT),
  persistKey: storage(null, TEXT),
  storage: storage('localStorage', NO_CONTROL),

  onStart: callback,
  onLineClear: callback,
  onGameOver: callback,
  onEvent: callback,
  onPausedChange: callback,
  onModeChange: callback,
  onSoundChange: callback,
  onSettingsChange: callback,
  onFailure: callback,
};

const versus = row('Versus');

export const versusArgTypes: Record<keyof VersusOptions, ArgType> = {
  opponent: versus('"bot"', words('bot', 'human')),
  botLevel: versus('2', range(1, 5, 1)),
  wins: versus('2', range(1, 9, 1)),
  playerKeymaps: versus(null, NO_CONTROL),
  onRoundOver: versus(null, NO_CONTROL),
  onError: versus(null, NO_CONTROL),
  ...Object.fromEntries(
    Object.entries(gameArgTypes).filter(([name]) => !SOLO_PROPS.some((solo) => solo === name)),
  ),
};

/** Gives the controls something to start from. A value that is still one of these is not passed. */
export const DEFAULT_ARGS = {
  speed: 1,
  risingSpeed: false,
  board: [],
  queue: [],
  pace: 1,
  gravity: true,
  repeat: { delay: 167, rate: 33 },
  attract: false,
  autoStart: false,
  autoFocus: false,
  menu: true,
  keymap: {},
  hint: false,
  patterns: false,
  unstyled: false,
  highScores: true,
} satisfies TetrisOptions;

/** The props that a game in play does not read again. */
export const READ_AT_START: readonly string[] = [
  ...Object.entries(gameArgTypes).flatMap(([name, { table }]) =>
    table?.category === 'Game' ? name : [],
  ),
  'attract',
  'autoStart',
  'autoFocus',
];
