import type { Game } from '@minofall/engine';
import { reportFailure } from '../../runtime/callbacks';
import type { Choices } from '../../runtime/config';
import { combine, listen, windowOf } from '../../runtime/dom';
import type { Connect } from '../../runtime/feature';
import { onDemand } from '../../runtime/on-demand';
import type { Runtime } from '../../runtime/runtime';
import { onChange, watch } from '../../runtime/store';
import { decide, decideSlot, type PropFacts, type SeatFacts, type Step } from './decide';
import type { SavesOptions, SavesProps } from './options';
import { seedKeyOf } from './setup';
import { Slot } from './slot';
import { choicesIn } from './stored';
import { carryThroughReload } from './through-reload';

/** A crash loses about this much play at most. Leaving the page saves at once. */
const SAVE_INTERVAL_MS = 2000;

function gameInPlay({ game }: Runtime): Game | undefined {
  return game && game.getState().status !== 'over' ? game : undefined;
}

function choicesToKeep({ config }: Runtime): Choices {
  const { choices, isAttract } = config.get();
  // The next visit to an attract game begins with the bot again.
  return isAttract ? { ...choices, mode: undefined } : choices;
}

/** Keeps a game and its `persistKey` in step: at each change it reads, asks `decide`, and acts. */
export function createAutosave(runtime: Runtime<SavesProps>): Connect {
  const { config, notices, starter } = runtime;
  const props = (): SavesOptions => config.get().props;
  const time = (): number => runtime.game?.getTime() ?? 0;
  const hasGameIn = (slot: Slot): boolean => !props().game && slot.gamesFor(props()).length > 0;
  const codec = onDemand(() => import('./codec'));
  /** The props that each game was started or restored with. A retry has those of its first game. */
  const startProps = new WeakMap<Game, SavesOptions>();
  const restored = new WeakSet<Game>();
  const propsOf = (game: Game | null): SavesOptions => (game && startProps.get(game)) ?? props();
  /** It stays while `persistKey` is unset, since the game in the seat may still belong to it. */
  let lastSlot: Slot | undefined;
  /** The slot whose unreadable save the host has been told of. */
  let reportedSlot: Slot | undefined;
  let hadKey = false;
  let isSyncing = false;
  let releaseStart: (() => void) | undefined;
  /** In game time. */
  let syncedAt = 0;

  function sync(): void {
    // A step may change the game, which must not set off a second sync inside the first.
    if (isSyncing) return;
    let slot: Slot | undefined;
    isSyncing = true;
    try {
      const choice = decideSlot({ slot: slotOfProps(), hadKey }, seatFacts());
      if (choice !== 'last') saveLastMoves();
      const { persistKey, storage } = props();
      hadKey = !!persistKey;
      if (choice === 'new' && persistKey) moveTo(new Slot(storage, persistKey));
      slot = choice === 'none' ? undefined : lastSlot;
      if (slot) act(slot);
    } finally {
      isSyncing = false;
    }
    syncedAt = time();
    showFailure();
    // A start waits for the code that may bring a game back, from the slot or through a reload.
    if (starter.isWanted && codec.get().isLoading && (!slot || hasGameIn(slot))) return;
    const release = releaseStart;
    releaseStart = undefined;
    release?.();
  }

  function slotOfProps(): PropFacts['slot'] {
    const { persistKey, storage } = props();
    if (!persistKey) return 'none';
    const isSame = lastSlot?.document.key === persistKey && lastSlot.switchIfSameData(storage);
    return isSame ? 'same' : 'other';
  }

  function seatFacts(): SeatFacts {
    const { game } = runtime;
    const played = gameInPlay(runtime) ? 'inPlay' : 'over';
    const isAtStake = !config.get().isUnattended && game?.getState().piece?.id !== 1;
    return {
      game: props().game ? 'host' : game ? played : 'none',
      isSaved: game === lastSlot?.game,
      isExpendable: !!game && startProps.has(game) && !restored.has(game) && !isAtStake,
      isSuspended: runtime.view.get().isSuspended,
      isStartWanted: starter.isWanted,
    };
  }

  function nextStep({ ownSave, others }: Slot): Step {
    return decide({ ownSave, canLoad: !!codec.get().module && others.length > 0 }, seatFacts());
  }

  function act(slot: Slot): void {
    codec.loadOnce();
    slot.read();
    let step = nextStep(slot);
    if (step === 'release' || step === 'drop') {
      if (step === 'drop') drop(slot);
      else slot.release();
      step = nextStep(slot);
    }
    if (step === 'wait') return;
    if (step === 'load') load(slot);
    if (step === 'conflict') {
      // Another tab has taken this game further, and its score is that tab's to keep.
      runtime.withholdResult();
      slot.release();
      if (!load(slot)) runtime.quit({ keepsStart: true });
    }
    // A change of game calls the host, which may use the storage.
    if (step !== 'write') slot.read();
    write(slot, props().game ? undefined : gameInPlay(runtime), choicesToKeep(runtime));
  }

  /** A bot that plays for show never drops a person's game. */
  function drop(slot: Slot): void {
    slot.release(config.get().isUnattended ? 'skip' : 'drop');
  }

  /** Returns whether there was a game to bring back. */
  function load(slot: Slot): boolean {
    const found = codec.get().module?.findGame(slot, props(), reportUnreadable);
    if (!found) return false;
    drop(slot);
    slot.take(found.saved, found.game, props());
    restore(found.game);
    return true;
  }

  function restore(game: Game): void {
    restored.add(game);
    runtime.restore(game);
  }

  function write(slot: Slot, game: Game | undefined, choices: Choices): void {
    if (game && !config.get().isUnattended) slot.update(game, propsOf(game));
    slot.write(choices, showFailure);
  }

  /** Call this before the runtime or the slot goes. The choices may already be those of the next. */
  function saveLastMoves(): void {
    if (!hadKey || !lastSlot?.game || lastSlot.game !== gameInPlay(runtime)) return;
    lastSlot.read();
    write(lastSlot, lastSlot.game, lastSlot.choices);
  }

  /** A change of key drops the game in play. A change of storage does so only if it holds a game. */
  function moveTo(slot: Slot): void {
    const stored = slot.read();
    const oldKey = lastSlot?.document.key;
    const startsAfresh = !!oldKey && (oldKey !== slot.document.key || hasGameIn(slot));
    lastSlot = slot;
    if (slot.document.damage) reportUnreadable(slot.document.damage.cause);
    if (startsAfresh && !props().game) runtime.quit({ keepsStart: true });
    if (startsAfresh || stored) {
      config.choose(choicesIn(stored));
      slot.choices = choicesToKeep(runtime);
    }
    if (oldKey) runtime.autoStart();
  }

  function showFailure(): void {
    const failure = hadKey && lastSlot?.failure;
    if (failure) notices.fail('gameNotSaved', failure.cause);
    else notices.clear('gameNotSaved');
  }

  function reportUnreadable(cause: unknown): void {
    if (reportedSlot === lastSlot) return;
    reportedSlot = lastSlot;
    reportFailure(config.newestProps(), 'gameNotLoaded', cause);
  }

  runtime.view.subscribe(() => {
    if (runtime.game) startProps.set(runtime.game, propsOf(runtime.game));
    sync();
  });
  runtime.events.subscribe((event) => {
    const { type } = event;
    if (type === 'retryDue') startProps.set(event.game, propsOf(runtime.game));
    if (type === 'startWanted') {
      releaseStart ??= starter.hold();
      if (props().persistKey) codec.load();
    }
    const isDue = type === 'lock' && time() - syncedAt >= SAVE_INTERVAL_MS;
    if (isDue || type === 'startWanted' || type === 'undo' || type === 'redo') sync();
  });
  // After a crash, an assisted game must not come back as unassisted.
  onChange(runtime.seat.stats, () => runtime.game?.getAssists().length ?? 0, sync);
  onChange(config, ({ props }) => props.persistKey, sync);
  onChange(config, ({ props, gameKey }) => seedKeyOf(props) + gameKey, sync);
  onChange(config, ({ choices }) => choices, sync);
  // An inline `storage` is new at each render, which must not save the game each time.
  onChange(
    config,
    ({ props }) => props.storage,
    (storage) => lastSlot?.switchIfSameData(storage) || sync(),
  );

  return (root) => {
    const window = windowOf(root);
    const { document } = window;
    // Opening a long game is work, which a tab that is not in use leaves until it is.
    const syncIfInUse = (): void => void (!document.hidden && document.hasFocus() && sync());
    return combine(
      notices.follow('savesNotLoaded', codec, window),
      carryThroughReload(runtime, codec, restore),
      watch([codec], sync),
      listen(window, 'storage', ({ key }) => key === lastSlot?.document.key && syncIfInUse()),
      listen(window, 'focus', sync),
      listen(window, 'pagehide', sync),
      listen(document, 'visibilitychange', sync),
      saveLastMoves,
    );
  };
}
