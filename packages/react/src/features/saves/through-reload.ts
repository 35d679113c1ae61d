// Carries a game that has no `persistKey` through the reload that a failed download asks for.
import { type Game, saveGame } from '@minofall/engine';
import { type Cleanup, combine } from '../../runtime/dom';
import type { OnDemand } from '../../runtime/on-demand';
import { addCarrier } from '../../runtime/reload';
import type { Runtime } from '../../runtime/runtime';
import { watch } from '../../runtime/store';
import type { SavesProps } from './options';
import { seedKeyOf } from './setup';
import { choicesIn, openDocument, toStored } from './stored';

/** Merely naming `sessionStorage` throws where it is blocked, which a document can cope with. */
const tabStorage = {
  getItem: (key: string) => sessionStorage.getItem(key),
  setItem: (key: string, text: string) => sessionStorage.setItem(key, text),
};

export function carryThroughReload(
  runtime: Runtime<SavesProps>,
  codec: OnDemand<typeof import('./codec')>,
  restore: (game: Game) => void,
): Cleanup {
  const { config, notices } = runtime;
  const isSaving = (): boolean => !notices.get().gameNotSaved;

  function keyOf(): string {
    const { props, gameKey } = config.get();
    return `minofall.reload ${location.pathname} ${seedKeyOf(props)} ${gameKey}`;
  }

  function carry(): boolean {
    const { game } = runtime;
    const { props, choices, isUnattended } = config.get();
    if (!game || game.getState().outcome || isUnattended || props.game) return true;
    // A game with a key is saved as the page goes.
    if (props.persistKey) return isSaving();
    const stored = { settings: toStored(choices), game: saveGame(game) };
    openDocument(tabStorage, keyOf()).write(stored, (failure) => {
      if (failure) notices.fail('gameNotSaved', failure.cause);
    });
    return isSaving();
  }

  function bringBack(): void {
    const { props } = config.get();
    const stored = openDocument(tabStorage, keyOf()).read();
    // A game that the player has begun since is not taken away.
    if (!stored?.game || props.game || runtime.game?.getStats().pieces) return;
    codec.loadOnce();
    const { module } = codec.get();
    if (!module) return;
    const loaded = module.openSave({ game: stored.game }, props);
    sessionStorage.removeItem(keyOf());
    if (!loaded.ok) return;
    restore(loaded.game);
    config.choose(choicesIn(stored));
  }

  const canCarry = (): boolean => !config.get().props.game && isSaving();
  return combine(addCarrier(runtime, { canCarry, carry }), watch([codec], bringBack));
}
