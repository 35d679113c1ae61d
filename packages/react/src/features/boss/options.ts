export interface BossProps {
  /**
   * What the boss screen covers: the `'component'` or the `'window'`.
   * @default 'component'
   */
  bossCovers?: 'component' | 'window' | undefined;
}
