// Which key belongs to which of two people.
import type { Action } from '@minofall/engine';
import { isAction, type TetrisKeymap } from '../../runtime/commands';
import type { Config } from '../../runtime/config';
import { entriesOf, without } from '../../runtime/input/keymap';
import type { StoredSettings } from '../../runtime/settings';
import { type Pair, SIDES, type VersusProps } from './options';

/** The action of each of a player's keys. No key is in both. */
type KeySets = Pair<ReadonlyMap<string, Action>>;

const DEFAULT_KEYMAPS: Pair<Record<Action, readonly string[]>> = [
  {
    left: ['KeyA'],
    right: ['KeyD'],
    rotateCw: ['KeyW'],
    rotateCcw: ['KeyQ'],
    rotate180: ['KeyX'],
    softDrop: ['KeyS'],
    hardDrop: ['Space'],
    hold: ['KeyE'],
    togglePreview: ['KeyV'],
    speedUp: ['KeyF'],
  },
  {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    rotateCw: ['ArrowUp'],
    rotateCcw: ['Period'],
    rotate180: ['Comma'],
    softDrop: ['ArrowDown'],
    hardDrop: ['Enter', 'NumpadEnter'],
    hold: ['Slash'],
    togglePreview: ['Quote'],
    speedUp: ['Semicolon'],
  },
];

export const STORED_KEYS = ['firstPlayerKeys', 'secondPlayerKeys'] as const;

type KeyProps = Pick<VersusProps, 'settings' | 'playerKeymaps'>;

export function canRebind({ settings = true }: KeyProps): boolean {
  return settings === true || (!!settings && settings.keys !== false);
}

/** The players' own keys replace the host's, which replace the defaults. */
function bindKeySets(props: KeyProps, stored: StoredSettings): KeySets {
  const own = (side: 0 | 1): TetrisKeymap => (canRebind(props) && stored[STORED_KEYS[side]]) || {};
  const host = (side: 0 | 1): TetrisKeymap => without(props.playerKeymaps?.[side] ?? {}, own(side));
  const defaults = (side: 0 | 1): TetrisKeymap =>
    without(DEFAULT_KEYMAPS[side], { ...host(side), ...own(side) });

  const sets = [new Map<string, Action>(), new Map<string, Action>()] as const;
  const isFree = (code: string): boolean => sets.every((set) => !set.has(code));
  for (const layerOf of [own, host, defaults]) {
    for (const side of SIDES) {
      for (const [command, codes] of entriesOf(layerOf(side))) {
        if (isAction(command))
          for (const code of codes.filter(isFree)) sets[side].set(code, command);
      }
    }
  }
  return sets;
}

/** One keymap with the keys of both. It names every action, so that no one-player default is left. */
function mergeKeySets(sets: KeySets): TetrisKeymap {
  const bindings = sets.flatMap((set) => [...set]);
  const codesOf = (action: string): string[] =>
    bindings.filter(([, bound]) => bound === action).map(([code]) => code);
  return Object.fromEntries(Object.keys(DEFAULT_KEYMAPS[0]).map((name) => [name, codesOf(name)]));
}

/** Shares the keyboard. Each person has a tab of keys in the settings, in place of the usual one. */
export function configureTwoPeople(
  { props, keymap = {}, settingNames }: Config<KeyProps>,
  stored: StoredSettings,
): Partial<Config> {
  const keysOfSeats = bindKeySets(props, stored);
  const ofPlayers = mergeKeySets(keysOfSeats);
  return {
    keysOfSeats,
    // The usual keys for a restart and for the help lie next to those that the players use.
    keymap: { ...ofPlayers, restart: ['F2'], help: ['F1'], ...without(keymap, ofPlayers) },
    settingNames: settingNames.filter((name) => name !== 'keys'),
  };
}
