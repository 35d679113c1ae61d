import { createPreference } from './preference';

const [useSoundOn, chooseSound] = createPreference<boolean>('sound', (isOn) => isOn === true);

/** The props by which all the site's games share one sound switch. */
export function useSound(): { sound: true | undefined; onSoundChange(isOn: boolean): void } {
  // `sound={false}` would take the switch out of the game.
  return { sound: useSoundOn() || undefined, onSoundChange: chooseSound };
}
