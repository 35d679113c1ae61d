// Which key belongs to which of two people.
import type { Action } from '@minofall/engine';
import type { Side } from '@minofall/engine/match';
import { isAction, type TetrisKeymap } from '../../runtime/commands';
import { entriesOf, without } from '../../runtime/input/keymap';
import type { Profile } from '../../runtime/profile';
import { type Pair, SIDES, type TetrisVersusProps } from './options';

/** The action of each of a player's keys. No key is in both. */
export type KeySets = Pair<ReadonlyMap<string, Action>>;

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

export const PROFILE_FIELDS = ['firstPlayerKeys', 'secondPlayerKeys'] as const;

export function canRebind({ settings = true }: Pick<TetrisVersusProps, 'settings'>): boolean {
  return settings === true || (!!settings && settings.keys !== false);
}

/** The players' own keys replace the host's, which replace the defaults. `null` unless two play. */
export function bindKeySets(props: TetrisVersusProps, profile: Profile): KeySets | null {
  if (props.opponent !== 'human') return null;
  const own = (side: Side): TetrisKeymap =>
    (canRebind(props) && profile[PROFILE_FIELDS[side]]) || {};
  const host = (side: Side): TetrisKeymap => without(props.playerKeymaps?.[side] ?? {}, own(side));
  const defaults = (side: Side): TetrisKeymap =>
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
export function mergeKeySets(sets: KeySets): TetrisKeymap {
  const bindings = sets.flatMap((set) => [...set]);
  const codesOf = (action: string): string[] =>
    bindings.filter(([, bound]) => bound === action).map(([code]) => code);
  return Object.fromEntries(Object.keys(DEFAULT_KEYMAPS[0]).map((name) => [name, codesOf(name)]));
}
