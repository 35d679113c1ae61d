import type { CoreOptions } from '../../runtime/options';

export interface SavesProps {
  /** Keeps the game in play, and what the player chose for it, under this storage key. */
  persistKey?: string | undefined;
}

export type SavesOptions = CoreOptions & SavesProps;
