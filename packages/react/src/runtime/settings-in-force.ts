// Merges the defaults, the host's props and the player's settings.
import type { Config } from './config';
import { gameOptionsOf } from './next-game';
import {
  DEFAULT_SETTINGS,
  GROUP_OF,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  type TetrisSettings,
} from './settings';

/** The settings that are options of `createGame`. */
const GAME_SETTINGS = ['repeat', 'pace', 'gravity'] as const;

function changesGame(name: SettingName): name is (typeof GAME_SETTINGS)[number] {
  return GAME_SETTINGS.some((other) => other === name);
}

/** The value that the host has given in a prop of the game, which the player cannot change. */
function fixedValue(name: SettingName, { props }: Config): unknown {
  return changesGame(name) ? gameOptionsOf(null, props)[name] : undefined;
}

/** A setting that is not offered does not apply, even if the player has set it in another game. */
export function isSettingOffered(name: SettingName, config: Config): boolean {
  const { props, settingGroups, settingNames } = config;
  if (!settingGroups || !settingNames.includes(name)) return false;
  if (fixedValue(name, config) !== undefined) return false;
  const isGroupOffered = settingGroups === true ? undefined : settingGroups[GROUP_OF[name]];
  return isGroupOffered ?? !(changesGame(name) && props.menu === false);
}

export function hasSettings(config: Config): boolean {
  return SETTING_NAMES.some((name) => isSettingOffered(name, config));
}

export function settingsInForce(config: Config, stored: TetrisSettings): Settings {
  const { patterns, defaultSettings } = config.props;
  const starting = { ...defaultSettings, patterns: defaultSettings?.patterns ?? patterns };
  const applies = (name: SettingName): boolean =>
    isSettingOffered(name, config) && !(config.isUnattended && GROUP_OF[name] === 'pace');
  const inForce = (name: SettingName): unknown =>
    fixedValue(name, config) ??
    (applies(name) ? stored[name] : undefined) ??
    starting[name] ??
    DEFAULT_SETTINGS[name];
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, inForce(name)])) as Settings;
}
