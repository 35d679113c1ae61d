import { callEach } from '../core/emitter';
import { freeze } from '../core/freeze';
import { checkInteger, checkTimeStep, reject } from '../core/options';
import { MAX_PLAYERS } from '../formats/limits';
import { AT_ONCE, type Clock } from '../game/advance-together';
import { takeWholeMs } from '../game/clock';
import type { AttackEvent, GarbageRiseEvent } from '../game/events';
import { startSimulation } from '../game/falling';
import { type Game, wrapSimulation } from '../game/game';
import { endGame, switchStatus } from '../game/inputs';
import { createNotifier, type Notifier, notifierFor } from '../game/notifier';
import { type GameOptions, type GameSettings, resolveSettings } from '../game/settings';
import type { GameStatus } from '../game/state';
import {
  finalPlaces,
  mapPlayers,
  type PerPlayer,
  perPlayer,
  placesSoFar,
  type Side,
  winnerOf,
} from './result';
import {
  createMatchSimulation,
  deliverGarbage,
  deliverOpeningGarbage,
  type MatchSimulation,
  noteEndings,
  runBoards,
  timeUntilMatchDue,
} from './simulation';

/** The options of `createMatch`: those of `createGame`, apart from `undo`, and `players`. */
export interface MatchOptions extends GameOptions {
  /** How many play: 2 (default) to 8. */
  readonly players?: number | undefined;
}

/** How a match stands: frozen, plain JSON. `Index` is `Side` where two are known to play. */
export interface MatchState<Index extends number = number> {
  readonly status: GameStatus;
  /** An index into `games`. It is `null` until the match is over, and after a draw. */
  readonly winner: Index | null;
  /** Each player's place, from 1, or `null` until it is certain. A tie shares one: 1, 2, 2, 4. */
  readonly places: PerPlayer<number | null>;
}

/** Something that happened in a match. Later releases may add types. */
export type MatchEvent<Index extends number = number> =
  | (AttackEvent & {
      readonly side: Index;
      /** Who got the rows that were sent; `null` if nobody did. */
      readonly to: Index | null;
    })
  | (GarbageRiseEvent & { readonly side: Index })
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'matchOver'; readonly winner: Index | null };

/** Two to eight games on one clock. Like a game, it has no timer of its own. */
export interface Match<Index extends number = number> extends Clock {
  /**
   * Give each its inputs. `advance`, `timeUntilDue`, `pause` and `resume` on any are the match's,
   * and `end` resigns. One that reaches a limit is over, and its score waits for the others'.
   */
  readonly games: PerPlayer<Game>;
  /**
   * Lets milliseconds pass on all boards. When one game tops out or wins, the others have the rest
   * of that millisecond to do so too, and the result comes with the next.
   */
  advance(ms: number): void;
  pause(): void;
  resume(): void;
  /** Ends the match early. Those who are still in draw, unless the result was about to come. */
  end(): void;
  /** The same object until something changes. */
  getState(): MatchState<Index>;
  /** Calls `listener` after each call that changed the state. Returns its unsubscribe. */
  subscribe(listener: (state: MatchState<Index>) => void): () => void;
  /** Calls `listener` for each event, in order. Returns its unsubscribe. */
  onEvent(listener: (event: MatchEvent<Index>) => void): () => void;
}

/** Lets a replay reach inside a match, even from another copy of this module. */
const SIMULATION: unique symbol = /* @__PURE__ */ Symbol.for('minofall.match');

type OpenMatch = Match & { readonly [SIMULATION]: MatchSimulation };

export function simulationOfMatch(match: Match): MatchSimulation {
  return (
    (match as OpenMatch | undefined)?.[SIMULATION] ?? reject('match', match, 'from createMatch')
  );
}

/** The number of players, and the settings that all of their games have. */
export function resolveMatchOptions(
  given: MatchOptions,
  owner: string,
  others: object = {},
): { readonly players: number; readonly settings: GameSettings } {
  const settings = resolveSettings(given, owner, { players: 2, ...others });
  const { players = 2 } = given;
  checkInteger('players', players, 2, MAX_PLAYERS);
  return { players, settings: resolveSettings({ ...settings, garbage: true }) };
}

function stateOfMatch({ standings, time }: MatchSimulation, status: GameStatus): MatchState {
  const places = status === 'over' ? finalPlaces(standings) : placesSoFar(standings, time);
  return freeze({ status, winner: winnerOf(places), places: freeze(places) });
}

/** Starts a match. A bad option throws, naming the option, its value and what is allowed. */
export function createMatch(options?: GameOptions & { readonly players?: 2 }): Match<Side>;
export function createMatch(options: MatchOptions): Match;
export function createMatch(options: MatchOptions = {}): Match {
  const { players, settings } = resolveMatchOptions(options, 'the options of createMatch');
  const boards = perPlayer(players, () => startSimulation(settings));
  const sim = createMatchSimulation(boards);
  const openings = deliverOpeningGarbage(sim);
  let state = stateOfMatch(sim, 'playing');
  const pending: { events: MatchEvent[] | null } = { events: null };
  const notifier = createNotifier(pending, () => state);
  const boardNotifiers = mapPlayers(boards, notifierFor);
  /** The events since the listeners were last told. Attacks get their `to` when they are. */
  const untold: MatchEvent[] = [];
  /** Held back until the boards have delivered their events, so that it comes last. */
  let overEvent: MatchEvent | undefined;
  /** Garbage and listeners wait for all the presses of one instant, so that no pilot comes first. */
  let arePilotsPressing = false;

  function finish(): void {
    if (state.status === 'over') return;
    noteEndings(sim);
    for (const board of boards) endGame(board);
    state = stateOfMatch(sim, 'over');
    overEvent = { type: 'matchOver', winner: state.winner };
  }

  function withTarget(event: MatchEvent): MatchEvent {
    if (event.type !== 'attack' || !event.sent) return event;
    return { ...event, to: sim.untoldTargets[event.side]?.shift() ?? null };
  }

  function notifyMatch(): void {
    const events = untold.splice(0).map(withTarget);
    for (const event of events.concat(overEvent ?? [])) pending.events?.push(event);
    overEvent = undefined;
    notifier.notify();
  }

  const notifies = [...boardNotifiers.map(({ notify }) => notify), notifyMatch];

  /** Listeners hear of a move only when it has had its effects on all boards, and is in their logs. */
  function afterMove(): void {
    if (!arePilotsPressing) deliverGarbage(sim);
    if (state.status !== 'over' && noteEndings(sim)) finish();
    if (arePilotsPressing || !boardNotifiers.every(({ tellLog }) => tellLog())) return;
    callEach(notifies, (notify) => notify());
  }

  function advance(ms: number): void {
    checkTimeStep(ms);
    if (state.status !== 'playing') return;
    try {
      if (!runBoards(sim, takeWholeMs(sim, ms))) finish();
      const next = stateOfMatch(sim, state.status);
      if (next.places.some((place, side) => place !== state.places[side])) state = next;
    } catch (error) {
      // A match whose rule set throws cannot go on.
      finish();
      throw error;
    } finally {
      afterMove();
    }
  }

  const tellOfUse = (): void => callEach(boardNotifiers, ({ uses }) => uses.emit());

  const switchTo = (status: 'playing' | 'paused') => () => {
    tellOfUse();
    if (state.status === status || state.status === 'over') return;
    for (const board of boards) switchStatus(board, status);
    state = freeze({ ...state, status });
    untold.push({ type: status === 'paused' ? 'pause' : 'resume' });
    afterMove();
  };

  const controls = {
    advance,
    timeUntilDue: () =>
      state.status === 'playing' ? timeUntilMatchDue(sim) - sim.timeFraction : Infinity,
    pause: switchTo('paused'),
    resume: switchTo('playing'),
    [AT_ONCE](moves: () => void): void {
      arePilotsPressing = true;
      try {
        moves();
      } finally {
        arePilotsPressing = false;
        afterMove();
      }
    },
  };

  const games = mapPlayers(boards, (board, side) => {
    const own = boardNotifiers[side] as Notifier;
    const onInput: Game['onInput'] = (listener) => {
      if (!sim.time) for (const entry of openings[side] ?? []) listener(entry);
      return own.onInput(listener);
    };
    const game = wrapSimulation(board, { ...own, onInput, notify: afterMove });
    game.onEvent((event) => {
      if (event.type === 'attack') untold.push({ ...event, side, to: null });
      if (event.type === 'garbageRise') untold.push({ ...event, side });
    });
    return game;
  });

  const match: OpenMatch = {
    games,
    ...controls,
    end() {
      tellOfUse();
      finish();
      afterMove();
    },
    getState: () => state,
    subscribe: notifier.subscribe,
    onEvent: notifier.onEvent,
    [SIMULATION]: sim,
  };
  for (const game of games) Object.assign(game, controls, { clock: match });
  afterMove();
  return match;
}
