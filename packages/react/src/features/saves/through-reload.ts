// Carries a game that has no `persistKey` through the reload that a failed download asks for.
import { type Game, saveGame } from '@minofall/engine';
import { type Cleanup, combine } from '../../runtime/dom';
import type { Notices } from '../../runtime/notices';
import type { OnDemand } from '../../runtime/on-demand';
import { keepThroughReload } from '../../runtime/reload';
import type { Seat } from '../../runtime/seat';
import { watch } from '../../runtime/store';
import { type Codec, openSave } from './restore';
import { seedKeyOf } from './setup';
import { openDocument } from './stored';

/** Merely naming `sessionStorage` throws where it is blocked, which a document can cope with. */
const tabStorage = {
  getItem: (key: string) => sessionStorage.getItem(key),
  setItem: (key: string, text: string) => sessionStorage.setItem(key, text),
};

export function carryThroughReload(
  seat: Seat,
  notices: Notices,
  codec: OnDemand<Codec>,
  restore: (game: Game) => void,
): Cleanup {
  const { preferences } = seat;
  const isSaving = (): boolean => !notices.get().gameNotSaved;

  function keyOf(): string {
    const { props, setupKey } = preferences.get();
    return `minofall.reload ${location.pathname} ${seedKeyOf(props)} ${setupKey}`;
  }

  function keep(): boolean {
    seat.catchUp();
    const { game } = seat;
    const { props, choices, savesGame } = preferences.get();
    if (!game || game.getState().outcome || !savesGame || props.game) return true;
    // A game with a key is saved as the page goes.
    if (props.persistKey) return isSaving();
    const stored = { settings: choices, game: saveGame(game) };
    openDocument(tabStorage, keyOf()).write(stored, (failure) => {
      if (failure) notices.fail('gameNotSaved', failure.cause);
    });
    return isSaving();
  }

  function bringBack(): void {
    const { props } = preferences.get();
    const stored = openDocument(tabStorage, keyOf()).read();
    // A game that the player has begun since is not taken away.
    if (!stored?.game || props.game || seat.game?.getStats().pieces) return;
    codec.loadOnce();
    const { module } = codec.get();
    if (!module) return;
    const loaded = openSave(module, { game: stored.game }, props);
    sessionStorage.removeItem(keyOf());
    if (!loaded.ok) return;
    restore(loaded.game);
    preferences.choose(stored.settings);
  }

  const canKeep = (): boolean => !preferences.get().props.game && isSaving();
  return combine(keepThroughReload(seat, { canKeep, keep }), watch([codec], bringBack));
}
