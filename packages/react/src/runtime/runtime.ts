import {
  type Action,
  createGame,
  type Game,
  type GameEvent,
  type GameOptions,
} from '@minofall/engine';
import { createEmitter, type Emitter } from '@minofall/engine/internal';
import { askHostToResume, reportEvent } from './callbacks';
import type { Configure } from './config';
import { type ConfigStore, createConfigStore } from './config-store';
import { isToppedOut } from './danger';
import { type Cleanup, combine } from './dom';
import { emptyBoardOf, nextGameOptions } from './next-game';
import { createNotices, type Notices } from './notices';
import type { CoreOptions } from './options';
import { type Pilot, type Round, soloRound } from './round';
import { NO_SCOREBOARD, type Scoreboard } from './scores/scoreboard';
import { Seat, type SeatEvent } from './seat';
import { createStarter, type Starter } from './starter';
import { type Prompts, type RuntimeEvent, SCREENS, type TetrisState, type View } from './state';
import { createStore, type ReadonlyStore, type Store } from './store';
import type { SettingsStorage, StoredSettingsState } from './stored-settings';
import { createSubscreen, type Subscreen } from './subscreen';
import { type InputKind, Timekeeper } from './timekeeper';

/**
 * Runs one round at a time, for one or more seats: its time, its pauses and its screen. Only the
 * methods here change those. `Props` are those that a feature adds.
 */
export class Runtime<Props = unknown> {
  /** Its element, once it is mounted. */
  readonly root: { current: HTMLDivElement | null } = { current: null };
  readonly config: ConfigStore<Props>;
  readonly storedSettings = createStore<StoredSettingsState>({
    stored: {},
    isLoaded: false,
    failure: undefined,
  });
  readonly notices: Notices;
  readonly events: Emitter<RuntimeEvent> = createEmitter();
  readonly subscreen: Subscreen = createSubscreen();
  readonly prompts: Store<Prompts> = createStore<Prompts>({
    warning: null,
    isHoldingRestart: false,
  });
  readonly starter: Starter = createStarter(this.events);
  /** The seat that the host's callbacks, its `ref` and the parts inside the root are about. */
  readonly seat: Seat;
  /** Ranks the games, if a feature has put one here. */
  scoreboard: Scoreboard = NO_SCOREBOARD;
  /** Keeps `storedSettings` in storage, if a feature has put one here. */
  settingsStorage: SettingsStorage | undefined;
  /** Makes each new round. A feature may put its own here. */
  createRound = (options: GameOptions): Round => soloRound(createGame(options));

  readonly #view: Store<View>;
  readonly #seats: Seat[] = [];
  #round: Round | undefined;
  #time: Timekeeper | undefined;
  #unsubscribe: Cleanup | undefined;
  #window: Window | undefined;
  #pilot: Pilot | undefined;
  /** Whether this round's end has yet to reach the features and the host. */
  #awaitsResult = false;
  #resumesAfterSuspend = false;

  constructor(props: CoreOptions, configures: readonly Configure[]) {
    this.config = createConfigStore(props, configures, this.storedSettings) as ConfigStore<Props>;
    this.notices = createNotices(this.config);
    const game = props.game || null;
    if (game) this.#takeRound(soloRound(game));
    this.seat = this.seatAt(0);
    const { status } = this.state.get();
    this.#awaitsResult = status !== 'over';
    const flags = { isSuspended: false, isInSight: false, isInDialog: false };
    this.#view = createStore<View>({ status, screen: SCREENS[status], game, ...flags });
  }

  get view(): ReadonlyStore<View> {
    return this.#view;
  }

  /** The state of the first seat. */
  get state(): Seat['state'] {
    return this.seat.state;
  }

  /** The game in the first seat. */
  get game(): Game | null {
    return this.gameAt(0);
  }

  /** Whether a person's input moves the pieces now. */
  get isPersonPlaying(): boolean {
    const { status, mode } = this.state.get();
    return status === 'playing' && mode === 'manual' && !!this.game;
  }

  /** Whether the game in any seat has topped out. */
  get hasTopOut(): boolean {
    return this.#seats.some(({ state }) => isToppedOut(state.get().outcome));
  }

  /** A seat is there from the first time that it is asked for. Before a round it has an empty board. */
  seatAt(index: number): Seat {
    this.#seats[index] ??= this.#createSeat(index);
    return this.#seats[index];
  }

  gameAt(index: number): Game | null {
    return this.#round?.players[index]?.game ?? null;
  }

  /** Listens to the round until the cleanup, after which it can be connected again. */
  connect(): Cleanup {
    const stops = this.#seats.map((seat) => seat.follow());
    this.#followRound();
    this.reportEnd();
    this.subscreen.countOverlays();
    return combine(...stops, () => this.#unsubscribe?.());
  }

  /** A runtime has a window while it is in sight. Time passes only then. */
  setWindow(window: Window | undefined): void {
    this.#window = window;
    this.#updateView({ isInSight: !!window });
  }

  setInDialog(isInDialog: boolean): void {
    this.#view.set({ isInDialog });
  }

  /** Sets who plays the first seat in auto mode. Until there is someone, the game stands still. */
  setPilot(pilot: Pilot | undefined): void {
    this.#pilot = pilot;
    this.#runOrStop();
  }

  /** Asks for a new round in place of the current one, with the props of the last render. */
  start(): void {
    this.config.applyProps();
    this.starter.start();
  }

  /** Starts a round if there is none and the start screen is to be skipped. */
  autoStart(): void {
    if (!this.#round && this.config.get().autoStart) this.start();
  }

  /** Drops the current round for this one: a new game, the host's, or a replay. */
  play(round: Round, { isRestored = false, awaitsResult = isOn(round) } = {}): void {
    this.#replaceRound(round, awaitsResult);
    this.events.emit({ type: 'start', isRestored });
    if (this.config.newestProps().paused) round.pause();
  }

  /** Takes a saved game, which is paused. */
  restore(game: Game): void {
    this.starter.cancel();
    this.play(soloRound(game), { isRestored: true });
    this.config.newestProps().onPausedChange?.(true);
  }

  /** Drops the round without a result, and goes back to the start screen. */
  quit({ keepsStart = false } = {}): void {
    if (!keepsStart) this.starter.cancel();
    this.#replaceRound(undefined, false);
    this.events.emit({ type: 'quit' });
    askHostToResume(this.config.newestProps());
  }

  /** Ends the round early, keeping its scores. */
  end(): void {
    this.atOnce(() => this.#round?.end());
  }

  /** Sends `gameOver` once. A listener to the last lock may have undone it, and then there is none. */
  reportEnd(): void {
    if (!this.#round) return;
    this.refresh();
    const { status, outcome, score, lines, level } = this.state.get();
    if (status !== 'over' || !outcome || !this.#awaitsResult) return;
    this.#awaitsResult = false;
    this.#report({ type: 'gameOver', reason: outcome, score, lines, level });
  }

  /** Reports no result for this game, as when another tab has taken it further. */
  withholdResult(): void {
    this.#awaitsResult = false;
  }

  input(kind: InputKind, action: Action, seat = 0): void {
    this.#time?.input(kind, action, seat);
  }

  /** Brings the round up to this instant, and gives that one time to all the inputs of `play`. */
  atOnce(play: () => void): void {
    if (this.#time) this.#time.atOnce(play);
    else play();
  }

  releaseKeys(): void {
    this.#time?.releaseKeys();
  }

  /** Pauses or resumes, unless the host decides that: then it only asks the host. */
  requestPause(isPaused: boolean): void {
    const { status, isSuspended } = this.#view.get();
    if (!isSuspended && status !== (isPaused ? 'playing' : 'paused')) return;
    const { paused: hostPaused, onPausedChange } = this.config.newestProps();
    const hostDecides = hostPaused || (hostPaused !== undefined && onPausedChange);
    if (hostPaused === isPaused || !hostDecides) this.setPaused(isPaused);
    onPausedChange?.(isPaused);
  }

  /** Pauses or resumes without asking. A suspended game does so when it comes back. */
  setPaused(isPaused: boolean): void {
    if (this.#view.get().isSuspended) this.#resumesAfterSuspend = !isPaused;
    else this.#round?.[isPaused ? 'pause' : 'resume']();
  }

  /** Pauses with no pause screen, as under the boss screen. */
  suspend(): void {
    this.#resumesAfterSuspend = this.#view.get().status === 'playing';
    this.#updateView({ isSuspended: true });
    this.#round?.pause();
  }

  unsuspend(): void {
    this.#updateView({ isSuspended: false });
    if (this.#resumesAfterSuspend) this.#round?.resume();
  }

  /** Shows the round, or the boards of the next one, as the config now has them. */
  refresh(): void {
    this.#seats.forEach((seat, index) => {
      if (this.#round) seat.refresh();
      else seat.show(this.#sourceAt(index));
    });
    this.#updateView({});
  }

  #sourceAt(index: number): Seat['source'] {
    const { props, choices, hasGarbage } = this.config.get();
    const source = this.#round?.players[index]?.source;
    return (
      source ??
      emptyBoardOf({
        ...nextGameOptions(props, choices.ruleOptions),
        ...(hasGarbage && { garbage: true }),
      })
    );
  }

  #createSeat(index: number): Seat {
    const seat = new Seat(this.#sourceAt(index), () => this.#sharedState(index));
    seat.events.subscribe((event) => this.#passOn(event, index));
    return seat;
  }

  #sharedState(seat: number): Pick<TetrisState, 'status' | 'mode' | 'countdown'> {
    const status = this.#round?.getState().status ?? 'ready';
    const isRival = this.game && !this.gameAt(seat);
    const countdown = status === 'over' || isRival ? 0 : (this.#time?.count ?? 0);
    return { status, countdown, mode: this.config.get().mode };
  }

  /** Also goes to the screen that the status calls for, and starts or stops the clock. */
  #updateView(changes: Partial<View>): void {
    const { status } = this.state.get();
    const { isSuspended } = { ...this.#view.get(), ...changes };
    const isSilentPause = isSuspended && status === 'paused';
    this.#runOrStop();
    const screen = isSilentPause ? null : SCREENS[status];
    this.#view.set({ ...changes, status, screen, game: this.game });
  }

  #runOrStop(): void {
    const { status, mode, countdown } = this.state.get();
    const isAuto = mode === 'auto';
    const runs = status === 'playing' && (!isAuto || !!this.#pilot || countdown > 0);
    this.#time?.runIn(runs ? this.#window : undefined, isAuto ? this.#pilot : undefined);
  }

  #takeRound(round: Round | undefined): void {
    this.#time?.runIn(undefined);
    this.#round = round;
    this.#pilot = undefined;
    this.#time =
      round &&
      new Timekeeper(round, this.config.get().hasCountdown, {
        onTick: () => this.seat.refreshStats(),
        onCount: (count) => {
          this.refresh();
          this.events.emit({ type: 'countdown', count });
        },
      });
  }

  #replaceRound(round: Round | undefined, awaitsResult: boolean): void {
    // The last round may be over with its end not passed on yet, as while disconnected.
    this.reportEnd();
    this.#awaitsResult = awaitsResult;
    this.#takeRound(round);
    round?.players.forEach((_, index) => void this.seatAt(index));
    this.#seats.forEach((seat, index) => void seat.show(this.#sourceAt(index)));
    this.#followRound();
    this.#updateView({ isSuspended: false });
  }

  #followRound(): void {
    const round = this.#round;
    this.#unsubscribe?.();
    if (!round) return;
    this.#unsubscribe = combine(
      round.subscribe(() => {
        if (round.getState().status !== this.#view.get().status) this.refresh();
      }),
      round.onEvent(({ type }) => {
        if (type === 'pause') this.releaseKeys();
        if (type === 'pause' || type === 'resume') this.#report({ type });
        if (type === 'gameOver' || type === 'matchOver') this.reportEnd();
      }),
    );
  }

  #passOn(event: SeatEvent, seat: number): void {
    const { type } = event;
    if (type === 'refusal' && !seat) this.events.emit(event);
    if (type === 'refusal' || type === 'replace' || type === 'pause' || type === 'resume') return;
    if (type === 'undo' || type === 'redo') {
      // Either can bring a finished game back into play.
      this.#awaitsResult = true;
      if (this.config.newestProps().paused) this.#round?.pause();
    }
    if (type !== 'gameOver') {
      if (seat) this.events.emit({ type: 'otherSeat', seat, event });
      else this.#report(event);
    } else if (this.seatAt(seat).state.get().outcome && this.#round && isOn(this.#round)) {
      // The end of a round is reported when the round itself tells of it.
      this.events.emit({ type: 'seatOver', seat });
    }
  }

  /** The features hear first, so that a callback of the host's finds the score stored. */
  #report(event: GameEvent): void {
    const { game } = this;
    const props = this.config.newestProps();
    try {
      this.events.emit(event);
    } finally {
      if (game) reportEvent(props, event, game);
    }
  }
}

function isOn(round: Round): boolean {
  return round.getState().status !== 'over';
}
