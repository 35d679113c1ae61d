// Opens stored games. The code that reads them is large, so this file loads on demand.
import type { Game } from '@minofall/engine';
import { type LoadResult, loadGame } from '@minofall/engine/replay';
import type { CoreOptions } from '../../runtime/options';
import { toRuleSet } from '../../runtime/rules';
import { fitsProps } from './setup';
import type { Slot } from './slot';
import type { SavedGame } from './stored';

/** The game is paused. */
export function openSave(saved: SavedGame, props: CoreOptions): LoadResult {
  const loaded = loadGame(saved.game, { rules: toRuleSet(props.rules) });
  if (!loaded.ok) return loaded;
  // Version 0.1.0 stored only this flag beside the save, and not the kind of assist.
  if (saved.assisted === true && !loaded.game.getAssists().length) loaded.game.markAssisted('bot');
  loaded.game.pause();
  return loaded;
}

/** The newest game in the slot that is of these props and opens. */
export function findGame(
  slot: Slot,
  props: CoreOptions,
  onUnreadable: (cause: Error) => void,
): { readonly saved: SavedGame; readonly game: Game } | undefined {
  for (const saved of slot.gamesFor(props)) {
    const loaded = openSave(saved, props);
    if (loaded.ok && (saved.setup || fitsProps(loaded.game, props))) {
      return { saved, game: loaded.game };
    }
    // A newer release, or a page with other rules, can still open such a save.
    const opensElsewhere =
      loaded.ok || ['newerVersion', 'unknownRules'].includes(loaded.error.code);
    slot.passOver(saved, opensElsewhere ? 'skip' : 'setAside');
    if (!loaded.ok) onUnreadable(new Error(`Minofall: ${loaded.error.message}`));
  }
  return undefined;
}
