// Merges the defaults, the host's props and the player's settings.
import type { TetrisOptions } from './options';
import {
  DEFAULT_SETTINGS,
  GROUP_OF,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  type TetrisSettings,
} from './settings';
import { gameOptionsOf } from './setup';

/** The settings that are options of `createGame`. */
const GAME_SETTINGS = ['repeat', 'pace', 'gravity'] as const;

function changesGame(name: SettingName): name is (typeof GAME_SETTINGS)[number] {
  return GAME_SETTINGS.some((other) => other === name);
}

/** The value that the host has given in a prop of the game, which the player cannot change. */
function fixedValue(name: SettingName, props: TetrisOptions): unknown {
  return changesGame(name) ? gameOptionsOf(null, props)[name] : undefined;
}

/** A setting that is not offered does not apply, even if the player has set it in another game. */
export function isSettingOffered(name: SettingName, props: TetrisOptions): boolean {
  const { settings = true } = props;
  if (!settings || fixedValue(name, props) !== undefined) return false;
  if (name === 'volume' && props.sound === false) return false;
  if (name === 'patterns' && props.renderCell) return false;
  const isGroupOffered = settings === true ? undefined : settings[GROUP_OF[name]];
  return isGroupOffered ?? !(changesGame(name) && props.menu === false);
}

export function hasSettings(props: TetrisOptions): boolean {
  return SETTING_NAMES.some((name) => isSettingOffered(name, props));
}

export function settingsInForce(props: TetrisOptions, chosen: TetrisSettings): Settings {
  const { patterns, defaultSettings } = props;
  const starting = { ...defaultSettings, patterns: defaultSettings?.patterns ?? patterns };
  const inForce = (name: SettingName): unknown =>
    fixedValue(name, props) ??
    (isSettingOffered(name, props) ? chosen[name] : undefined) ??
    starting[name] ??
    DEFAULT_SETTINGS[name];
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, inForce(name)])) as Settings;
}
