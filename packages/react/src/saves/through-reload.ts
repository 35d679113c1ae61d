// Carries a game that has no `persistKey` through the reload that a failed download asks for.
import { saveGame } from '@minofall/engine';
import { type Cleanup, combine } from '../runtime/dom';
import type { OnDemand } from '../runtime/on-demand';
import { keepThroughReload } from '../runtime/reload';
import type { Seat } from '../runtime/seat';
import { watch } from '../runtime/store';
import { type Codec, openSave } from './restore';
import { setupOf } from './setup';
import { openDocument } from './stored';

/** Merely naming `sessionStorage` throws where it is blocked, which a document can cope with. */
const tabStorage = {
  getItem: (key: string) => sessionStorage.getItem(key),
  setItem: (key: string, text: string) => sessionStorage.setItem(key, text),
};

export function carryThroughReload(seat: Seat, codec: OnDemand<Codec>): Cleanup {
  const { preferences } = seat;
  const keyOf = (): string =>
    `minofall.reload ${location.pathname} ${setupOf(preferences.get().props)}`;

  function keep(): void {
    const { game } = seat;
    const { props, choices, savesGame } = preferences.get();
    if (!game || game.getState().outcome || !savesGame || props.persistKey || props.game) return;
    openDocument(tabStorage, keyOf()).write({ settings: choices, game: saveGame(game) }, () => {});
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
    preferences.choose(stored.settings);
    seat.restore(loaded.game);
  }

  return combine(keepThroughReload(seat, keep), watch([codec], bringBack));
}
