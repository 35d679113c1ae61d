import { useEffect } from 'react';
import { usePreference, useScope } from '../../parts/scope';
import { reportFailure } from '../../runtime/callbacks';
import type { Profile } from '../../runtime/profile';
import type { Seat } from '../../runtime/seat';
import { SETTING_NAMES, type SettingName, type Settings } from '../../runtime/settings';
import { isSettingOffered, settingsInForce } from '../../runtime/settings-in-force';
import type { InputGrab } from '../../runtime/subscreen';

interface SettingsEditor {
  readonly settings: Settings;
  /** What a reset goes back to. */
  readonly starting: Settings;
  offers(name: SettingName): boolean;
  /** `undefined` resets a setting. */
  change(changes: Profile): void;
}

function changeSettings({ preferences }: Seat, changes: Profile): void {
  const props = preferences.newestProps();
  const before = preferences.profile.get();
  preferences.profile.amend(changes, (cause) => reportFailure(props, 'settingsNotSaved', cause));
  const { profile } = preferences.profile.get();
  if (profile === before.profile) return;
  const chosen = SETTING_NAMES.filter((name) => name in profile);
  props.onSettingsChange?.(Object.fromEntries(chosen.map((name) => [name, profile[name]])));
}

export function useSettings(): SettingsEditor {
  const { seat } = useScope();
  const props = usePreference(({ props }) => props);
  return {
    settings: usePreference(({ settings }) => settings),
    starting: settingsInForce(props, {}),
    offers: (name) => isSettingOffered(name, props),
    change: (changes) => changeSettings(seat, changes),
  };
}

/** Gives keys and gamepad buttons to `grab`, ahead of the screen. */
export function useInputGrab(grab: InputGrab): void {
  const { subscreen } = useScope().seat;
  useEffect(() => subscreen.grabInput(grab));
}
