export interface SoundProps {
  /** `true` turns sound on and `false` rules it out. Unset, it is off until the player asks. */
  sound?: boolean | undefined;
  /**
   * Gets whether sound is on, after any change but one of the `sound` prop. To hold it in your
   * state, pass `undefined` for off.
   */
  onSoundChange?: ((isOn: boolean) => void) | undefined;
}
