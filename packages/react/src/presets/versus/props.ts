// What the props of `<TetrisVersus>` may be.

import type { GameSettings } from '@minofall/engine';
import { isRecord, reject } from '@minofall/engine/internal';
import { aCallback, aString, mustBe, objectWith, oneOf } from '../../runtime/checks';
import { isAction, type TetrisCommand } from '../../runtime/commands';
import type { PropCheck } from '../../runtime/feature';
import { asksForFeature } from '../../runtime/props';
import { checkKeys } from '../../runtime/settings-checks';
import { BOT_LEVELS } from './levels';
import { kindOf, SOLO_PROPS, type VersusOptions, type VersusProps } from './options';
import type { SeriesOptions } from './series';

export const MOST_WINS = 9;

export function countTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function checkOpponent(name: string, opponent: unknown): void {
  if (opponent === 'bot' || opponent === 'human') return;
  if (!isRecord(opponent)) reject(name, opponent, '"bot", "human" or { replay }');
  objectWith({ replay: aString })(name, opponent);
  aString(`${name}.replay`, opponent.replay);
}

function checkPlayerKeymaps(name: string, keymaps: unknown): void {
  if (!Array.isArray(keymaps) || keymaps.length !== 2)
    reject(name, keymaps, 'a list of two keymaps');
  const anAction = mustBe('an action', (command) => isAction(command as TetrisCommand));
  for (const [side, keymap] of keymaps.entries()) {
    checkKeys(`${name}[${side}]`, keymap);
    for (const command of Object.keys(keymap)) anAction(`each name in ${name}[${side}]`, command);
  }
  const [first = [], second = []] = keymaps.map((keymap) => Object.values(keymap).flat());
  const shared = first.find((code) => code && second.includes(code));
  if (shared) reject(`each key in ${name}`, shared, 'given to one player');
}

const MOST_BOTS = 3;

function checkBots(name: string, bots: unknown, { opponent }: VersusOptions): void {
  oneOf(countTo(MOST_BOTS))(name, bots);
  if (bots !== 1 && kindOf(opponent) !== 'bot')
    reject(name, bots, 'left out unless opponent is "bot"');
}

/** A value that turns the feature off, such as `bot={false}`, is true of a match too. */
function checkSoloProp(name: string, value: unknown): void {
  if (asksForFeature(value)) reject(name, value, 'left out of <TetrisVersus>');
}

export function createChecks(): Record<keyof VersusOptions, PropCheck<VersusOptions>> {
  return {
    ...Object.fromEntries(SOLO_PROPS.map((name) => [name, checkSoloProp])),
    opponent: checkOpponent,
    bots: checkBots,
    botLevel: oneOf(countTo(BOT_LEVELS.length)),
    wins: oneOf(countTo(MOST_WINS)),
    playerKeymaps: checkPlayerKeymaps,
    onBotLevelChange: aCallback,
    onWinsChange: aCallback,
    onRoundOver: aCallback,
    onError: aCallback,
  };
}

export function seriesOptionsOf({
  opponent,
  botLevel = 2,
  wins = 2,
}: VersusOptions): SeriesOptions {
  return { botLevel, winsNeeded: kindOf(opponent) === 'recording' ? 1 : wins };
}

/** A race has the options of the recorded game, but the player keeps their own handling. */
export function raceProps(
  { settings = true }: VersusProps,
  { rules, seed, board, queue, pace, gravity, goal, limit }: GameSettings,
): VersusProps {
  return {
    rules,
    seed,
    board,
    queue,
    pace,
    gravity,
    goal,
    limit,
    level: undefined,
    pieces: undefined,
    speed: undefined,
    risingSpeed: undefined,
    menu: false,
    // `menu: false` would also hide the handling, unless that group is asked for by name.
    settings: settings && { handling: true, ...(settings !== true && settings) },
  };
}
