import { COMMANDS, type TetrisCommand } from '../input/keymap';
import type { TetrisOptions } from './options';

const WORDS = {
  theme: ['system', 'light', 'dark', 'terminal'],
  mode: ['manual', 'auto'],
  bossCovers: ['component', 'window'],
};

function reject(name: string, allowed: string, value: unknown): never {
  throw new RangeError(`Minofall: ${name} must be ${allowed}, but got ${JSON.stringify(value)}.`);
}

/** Throws for a bad prop that the engine does not see. */
export function checkProps(options: TetrisOptions): void {
  const { rules, game, keymap = {} } = options;
  if (rules && !rules.withOptions) reject('rules', 'a rule set, such as classicRules()', rules);
  if (game && !game.getState) reject('game', 'a game from createGame()', game);
  for (const [command, codes = []] of Object.entries(keymap)) {
    if (COMMANDS.includes(command as TetrisCommand) && Array.isArray(codes)) continue;
    reject('keymap', `lists of key codes for ${COMMANDS.join(', ')}`, { [command]: codes });
  }
  for (const [name, words] of Object.entries(WORDS)) {
    const value = options[name as keyof typeof WORDS];
    if (value !== undefined && !words.includes(value)) reject(name, words.join(' or '), value);
  }
}

const IS_OPTION: Record<keyof TetrisOptions, true> = {
  theme: true,
  labels: true,
  patterns: true,
  nonce: true,
  unstyled: true,
  rules: true,
  pieces: true,
  speed: true,
  risingSpeed: true,
  seed: true,
  board: true,
  queue: true,
  pace: true,
  gravity: true,
  repeat: true,
  game: true,
  mode: true,
  attract: true,
  autoStart: true,
  autoFocus: true,
  paused: true,
  menu: true,
  keymap: true,
  hint: true,
  captions: true,
  sound: true,
  bossCovers: true,
  highScores: true,
  scoresKey: true,
  persistKey: true,
  storage: true,
  onStart: true,
  onLineClear: true,
  onGameOver: true,
  onEvent: true,
  onPausedChange: true,
};

/** The props that are meant for the element. */
export function withoutOptions(props: TetrisOptions): object {
  return Object.fromEntries(Object.entries(props).filter(([name]) => !(name in IS_OPTION)));
}
