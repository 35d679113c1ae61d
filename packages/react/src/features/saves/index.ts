import { reject } from '@minofall/engine/internal';
import { aString, orNull } from '../../runtime/checks';
import type { TetrisFeature } from '../../runtime/feature';
import { DEFAULT_SCORES_KEY, SETTINGS_KEY } from '../../runtime/storage';
import { createAutosave } from './autosave';
import type { SavesProps } from './options';

/** Two documents under one key would each replace the other. */
function checkPersistKey(name: string, key: unknown, props: object): void {
  orNull(aString)(name, key);
  const { scoresKey = DEFAULT_SCORES_KEY }: { scoresKey?: string } = props;
  if (key === scoresKey || key === SETTINGS_KEY)
    reject(name, key, 'a key of its own, not that of the high scores or settings');
}

/** Brings a game back after a reload or a closed tab. */
export const saves: TetrisFeature<SavesProps> = {
  name: 'saves',
  props: { persistKey: checkPersistKey },
  attach: createAutosave,
};
