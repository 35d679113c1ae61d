import type { Action, Game, GameEvent } from '@minofall/engine';
import { askHostToResume, reportEvent } from './callbacks';
import type { Clock, Driver, Run } from './clock';
import { type Countdown, countdownFor } from './countdown';
import { type Cleanup, combine } from './dom';
import { createSoloGame, type DrivenGame, type GameFactory } from './game-factory';
import type { Seed } from './options';
import type { Preferences } from './preferences';
import {
  type GameSource,
  type LiveStats,
  liveStatsOf,
  type Prompts,
  SCREENS,
  type SeatEvent,
  type SeatView,
  stateOf,
  type TetrisState,
} from './seat-state';
import { nextSetup } from './setup';
import { createEmitter, createStore, type Emitter, type ReadonlyStore, type Store } from './store';
import { createSubscreen, type Subscreen } from './subscreen';

/** Gets the request for a new game, and calls `start` at once, later or never. */
type StartGuard = (start: () => void) => void;

/** One game and the screen that it shows. Only the methods here change either. */
export class Seat {
  readonly preferences: Preferences;
  readonly events: Emitter<SeatEvent> = createEmitter();
  readonly subscreen: Subscreen = createSubscreen();
  readonly prompts: Store<Prompts> = createStore<Prompts>({
    warning: null,
    isHoldingRestart: false,
  });
  readonly #state: Store<TetrisState>;
  readonly #view: Store<SeatView>;
  readonly #stats: Store<LiveStats>;

  #source: GameSource | null;
  #unsubscribe: Cleanup | undefined;
  /** Stands in for the person: the bot in auto mode, or a replay. */
  #driver: Driver | null = null;
  readonly #createGame: GameFactory;
  #created: DrivenGame | undefined;
  #countdown: Countdown | null = null;
  #clock: Clock | null = null;
  #run: Run | undefined;
  #startGuard: StartGuard = (start) => start();
  /** Whether this game's `gameOver` event has yet to reach the subjects and the host. */
  #awaitsResult: boolean;
  #resumesAfterSuspend = false;
  /** A replay's player has no pause of its own. */
  #isReplayPaused = false;

  constructor(preferences: Preferences, createGame: GameFactory = createSoloGame) {
    const game = preferences.get().props.game || null;
    this.#countdown = countdownFor(game, preferences.get());
    const state = stateOf(game, preferences.get(), this.#countdown?.count);
    const { status } = state;
    this.preferences = preferences;
    this.#createGame = createGame;
    this.#source = game;
    this.#awaitsResult = status !== 'over';
    this.#state = createStore(state);
    this.#stats = createStore(liveStatsOf(game));
    this.#view = createStore<SeatView>({
      status,
      screen: SCREENS[status],
      game,
      isSuspended: false,
      isInSight: false,
      isInDialog: false,
    });
  }

  get state(): ReadonlyStore<TetrisState> {
    return this.#state;
  }

  get view(): ReadonlyStore<SeatView> {
    return this.#view;
  }

  get stats(): ReadonlyStore<LiveStats> {
    return this.#stats;
  }

  get game(): Game | null {
    return this.#view.get().game;
  }

  /** Whether a person's input moves the pieces now. */
  get isPersonPlaying(): boolean {
    const { status, mode } = this.#state.get();
    return status === 'playing' && mode === 'manual' && !!this.game;
  }

  /** Listens to the game until the cleanup, after which the seat can be connected again. */
  connect(): Cleanup {
    this.#subscribe();
    this.#passOnMissedEnd();
    this.subscreen.countOverlays();
    return () => this.#unsubscribe?.();
  }

  /** A seat has a clock while it is in sight. */
  setClock(clock: Clock | null): void {
    this.#clock = clock;
    this.#startOrStopClock();
    this.#view.set({ isInSight: !!clock });
  }

  setInDialog(isInDialog: boolean): void {
    this.#view.set({ isInDialog });
  }

  /** Sets the driver that plays whenever no person does. */
  setDriver(driver: Driver | null): void {
    this.#driver = driver;
  }

  guardStart(guard: StartGuard): void {
    this.#startGuard = guard;
  }

  /** Drops the current game, if there is one, and starts a new one. */
  start(): void {
    this.preferences.applyProps();
    this.#startGuard(() => {
      const { seed } = this.preferences.get().props;
      if (typeof seed === 'function') this.events.emit({ type: 'seedWanted', ask: seed });
      else this.begin();
    });
  }

  /** Carries out a start that has nothing left to wait for. `lateSeed` is a `seed` function's answer. */
  begin(lateSeed?: Seed): void {
    const { props, choices, settings, isRecorded } = this.preferences.get();
    const { repeat, pace, gravity } = settings;
    const { seed = lateSeed, ...setup } = nextSetup(props, choices.picks);
    this.#created = this.#createGame({ record: isRecorded, ...setup, seed, repeat, pace, gravity });
    const { game } = this.#created;
    this.#takeGame(game, { awaitsResult: true });
    props.onStart?.(game);
    // A full starting board ends a game before anyone can listen to it.
    this.#passOnMissedEnd();
  }

  /** Starts a game if there is none and the start screen is to be skipped. */
  autoStart(): void {
    if (!this.game && this.preferences.get().autoStart) this.start();
  }

  /** Takes a game that the host made. */
  adopt(game: Game): void {
    this.#takeGame(game, {});
  }

  /** Takes a saved game, which is paused. */
  restore(game: Game): void {
    this.#takeGame(game, { isRestored: true });
    this.preferences.newestProps().onPausedChange?.(true);
  }

  /** Shows a replay, paused. It takes no input and has no result. */
  showReplay(player: GameSource, driver: Driver): void {
    this.#driver = driver;
    this.#isReplayPaused = true;
    this.#setSource(player, null);
    this.events.emit({ type: 'start', isRestored: false });
  }

  /** Drops the game without a result, and goes back to the start screen. */
  quit(): void {
    this.#setSource(null, null);
    this.events.emit({ type: 'quit' });
    askHostToResume(this.preferences.newestProps());
  }

  /** Reports no result for this game, as when another tab has taken it further. */
  withholdResult(): void {
    this.#awaitsResult = false;
  }

  input(kind: 'dispatch' | 'press' | 'release', action: Action): void {
    this.catchUp();
    if (this.#countdown) this.#countdown.input(kind, action);
    else this.game?.[kind](action);
  }

  /** Brings the game up to this instant, ahead of an input. */
  catchUp(): void {
    this.#run?.catchUp();
  }

  releaseKeys(): void {
    this.#countdown?.heldKeys.clear();
    for (const action of this.game?.settings.rules.actions ?? []) this.game?.release(action);
  }

  /** Pauses or resumes, unless the host decides that: then it only asks the host. */
  requestPause(isPaused: boolean): void {
    const { status, isSuspended } = this.#view.get();
    if (!isSuspended && status !== (isPaused ? 'playing' : 'paused')) return;
    const { paused: hostPaused, onPausedChange } = this.preferences.newestProps();
    const hostDecides = hostPaused || (hostPaused !== undefined && onPausedChange);
    if (hostPaused === isPaused || !hostDecides) this.setPaused(isPaused);
    onPausedChange?.(isPaused);
  }

  /** Pauses or resumes without asking. A suspended game does so when it comes back. */
  setPaused(isPaused: boolean): void {
    if (this.#view.get().isSuspended) {
      this.#resumesAfterSuspend = !isPaused;
    } else if (this.game) {
      this.game[isPaused ? 'pause' : 'resume']();
    } else if (this.#source) {
      this.#isReplayPaused = isPaused;
      this.refresh();
    }
  }

  /** Pauses with no pause screen, as under the boss screen. */
  suspend(): void {
    this.#resumesAfterSuspend = this.#view.get().status === 'playing';
    this.#updateView({ isSuspended: true });
    this.game?.pause();
  }

  unsuspend(): void {
    this.#updateView({ isSuspended: false });
    if (this.#resumesAfterSuspend) this.game?.resume();
  }

  /** Shows the game, or the board of the next one, as it is now. */
  refresh(): void {
    this.#readState();
    if (this.#state.get().status !== this.#view.get().status) this.#updateView({});
  }

  #readState(): void {
    const state = stateOf(this.#source, this.preferences.get(), this.#countdown?.count);
    this.#stats.set(liveStatsOf(this.#source));
    const showsPause = this.#isReplayPaused && state.status === 'playing';
    this.#state.set(showsPause ? { ...state, status: 'paused' } : state);
  }

  /** Also goes to the screen that the status calls for, and starts or stops the clock. */
  #updateView(changes: Partial<SeatView>): void {
    const { status } = this.#state.get();
    const { isSuspended } = { ...this.#view.get(), ...changes };
    const isSilentPause = isSuspended && status === 'paused';
    this.#startOrStopClock();
    this.#view.set({ ...changes, status, screen: isSilentPause ? null : SCREENS[status] });
  }

  #setSource(source: GameSource | null, game: Game | null, awaitsResult = false): void {
    // The last game may be over with its end not passed on yet, as while the seat is disconnected.
    if (this.game) this.#passOnMissedEnd();
    this.#awaitsResult = awaitsResult;
    this.#source = source;
    this.#countdown = countdownFor(game, this.preferences.get());
    this.#subscribe();
    this.#readState();
    this.#updateView({ game, isSuspended: false });
  }

  #takeGame(
    game: Game,
    { isRestored = false, awaitsResult = game.getState().status !== 'over' },
  ): void {
    this.#setSource(game, game, awaitsResult);
    this.events.emit({ type: 'start', isRestored });
    if (this.preferences.newestProps().paused) game.pause();
  }

  #subscribe(): void {
    const source = this.#source;
    this.#unsubscribe?.();
    if (!source) return;
    this.#unsubscribe = combine(
      source.subscribe(() => this.refresh()),
      source.onEvent((event) => this.#passOn(event)),
    );
  }

  /** The component's own listeners come first, so that a callback finds the score stored. */
  #passOn(event: GameEvent): void {
    const { game } = this;
    const props = this.preferences.newestProps();
    // A listener to the last lock may have undone it, and then there is no result.
    if (event.type === 'gameOver' && game && !game.getState().outcome) return;
    if (event.type === 'gameOver') this.#awaitsResult = false;
    if (event.type === 'pause') this.releaseKeys();
    if (event.type === 'undo' || event.type === 'redo') {
      // Either can bring a finished game back into play.
      this.#awaitsResult = true;
      if (props.paused) game?.pause();
    }
    this.events.emit(event);
    if (game) reportEvent(props, event, game);
  }

  /** Sends `gameOver` for a game that ended while the seat was not listening. */
  #passOnMissedEnd(): void {
    if (this.#source) this.refresh();
    const { outcome, score, lines, level } = this.#state.get();
    if (!outcome || !this.#awaitsResult) return;
    this.#passOn({ type: 'gameOver', reason: outcome, score, lines, level });
  }

  #countDown(countdown: Countdown, ms: number): void {
    const before = countdown.count;
    countdown.advance(ms);
    const { count, heldKeys } = countdown;
    if (count === before) return;
    if (!count) this.#countdown = null;
    this.refresh();
    this.events.emit({ type: 'countdown', count });
    if (!count) for (const action of heldKeys) this.game?.press(action);
  }

  #advance(ms: number): void {
    const personsDriver = this.#created?.game === this.game ? this.#created.driver : this.game;
    if (this.#countdown) this.#countDown(this.#countdown, ms);
    else (this.isPersonPlaying ? personsDriver : this.#driver)?.advance(ms);
    this.#stats.set(liveStatsOf(this.#source));
  }

  #startOrStopClock(): void {
    if (this.#clock && this.#state.get().status === 'playing') {
      this.#run ??= this.#clock.run({ advance: (ms) => this.#advance(ms) });
    } else {
      this.#run?.stop();
      this.#run = undefined;
    }
  }
}
