export interface EffectsProps {
  /**
   * `false` leaves out the motion and light that mark a drop, a clear, an attack or a win.
   * @default true
   */
  effects?: boolean | undefined;
}
