import { COMMANDS, type TetrisCommand } from './commands';
import type { TetrisOptions } from './options';

const ALLOWED_VALUES: Partial<Record<keyof TetrisOptions, readonly unknown[]>> = {
  theme: ['system', 'light', 'dark', 'terminal'],
  mode: ['manual', 'auto'],
  bossCovers: ['component', 'window'],
  countdown: [true, false],
  hideWhenPaused: [true, false],
};

function rejectProp(name: string, value: unknown, allowed: string): never {
  throw new RangeError(`Minofall: ${name} must be ${allowed}, but got ${JSON.stringify(value)}.`);
}

/** Throws for a bad prop that the engine does not see. */
export function checkProps(options: TetrisOptions): void {
  const { rules, game, keymap = {} } = options;
  if (rules && !rules.withOptions) rejectProp('rules', rules, 'a rule set, such as classicRules()');
  if (game && !game.getState) rejectProp('game', game, 'a game from createGame()');
  for (const [command, codes = []] of Object.entries(keymap)) {
    if (COMMANDS.includes(command as TetrisCommand) && Array.isArray(codes)) continue;
    rejectProp('keymap', { [command]: codes }, `lists of key codes for ${COMMANDS.join(', ')}`);
  }
  for (const [name, allowed] of Object.entries(ALLOWED_VALUES)) {
    const value = options[name as keyof TetrisOptions];
    if (value !== undefined && !allowed.includes(value))
      rejectProp(name, value, allowed.join(' or '));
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
  goal: true,
  limit: true,
  undo: true,
  countdown: true,
  game: true,
  mode: true,
  attract: true,
  autoStart: true,
  autoFocus: true,
  paused: true,
  hideWhenPaused: true,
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
  onFailure: true,
};

/** The props that are meant for the element. */
export function withoutOptions(props: TetrisOptions): object {
  return Object.fromEntries(Object.entries(props).filter(([name]) => !(name in IS_OPTION)));
}
