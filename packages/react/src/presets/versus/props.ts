// What the props of `<TetrisVersus>` may be.
import type { TetrisProps } from '../../parts/root/RootElement';
import {
  aFunction,
  aString,
  type Check,
  isRecord,
  mustBe,
  objectWith,
  oneOf,
  orNull,
  reject,
} from '../../runtime/checks';
import { isAction, type TetrisCommand } from '../../runtime/commands';
import { checkProps } from '../../runtime/props';
import { SETTING_CHECKS } from '../../runtime/settings-checks';
import { BOT_LEVELS } from './levels';
import { kindOf, SOLO_PROPS, type TetrisVersusProps, type VersusOptions } from './options';
import type { SeriesOptions } from './series';
import { versusLabelsOf } from './wording';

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
    SETTING_CHECKS.keys(`${name}[${side}]`, keymap);
    for (const command of Object.keys(keymap)) anAction(`each name in ${name}[${side}]`, command);
  }
  const [first = [], second = []] = keymaps.map((keymap) => Object.values(keymap).flat());
  const shared = first.find((code) => code && second.includes(code));
  if (shared) reject(`each key in ${name}`, shared, 'given to one player');
}

function createChecks(): Record<keyof VersusOptions, Check> {
  return {
    opponent: checkOpponent,
    botLevel: oneOf(countTo(BOT_LEVELS.length)),
    wins: oneOf(countTo(MOST_WINS)),
    playerKeymaps: checkPlayerKeymaps,
    onRoundOver: orNull(aFunction),
    onError: orNull(aFunction),
  };
}

const CHECKS = /* @__PURE__ */ createChecks();

function checkLabels(labels: unknown): void {
  const checks = Object.entries(versusLabelsOf({})).map(([name, english]) => [
    name,
    typeof english === 'string' ? aString : aFunction,
  ]);
  objectWith(Object.fromEntries(checks))('labels.versus', labels);
}

/** The props that `<Tetris>` has too, and those of the element. */
export function sharedProps(props: TetrisVersusProps): TetrisProps {
  const isShared = (name: string): boolean =>
    !Object.hasOwn(CHECKS, name) && !SOLO_PROPS.some((solo) => solo === name);
  return Object.fromEntries(Object.entries(props).filter(([name]) => isShared(name)));
}

export function checkVersusProps(props: TetrisVersusProps): void {
  for (const [name, check] of Object.entries(CHECKS)) {
    const value = props[name as keyof VersusOptions];
    if (value !== undefined) check(name, value);
  }
  for (const name of SOLO_PROPS) {
    // A value that turns the feature off, such as `bot={false}`, is true of a match too.
    const value: unknown = Reflect.get(props, name);
    if (value) reject(name, value, 'left out of <TetrisVersus>');
  }
  checkProps(sharedProps(props));
  if (props.labels?.versus) checkLabels(props.labels.versus);
}

export function seriesOptionsOf({
  opponent,
  botLevel = 2,
  wins = 2,
}: TetrisVersusProps): SeriesOptions {
  return { botLevel, winsNeeded: kindOf(opponent) === 'recording' ? 1 : wins };
}
