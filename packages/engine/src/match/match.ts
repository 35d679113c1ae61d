import { freeze } from '../core/freeze';
import { checkTimeStep } from '../core/options';
import { takeWholeMs } from '../game/clock';
import type { AttackEvent, GarbageRiseEvent } from '../game/events';
import { startSimulation } from '../game/falling';
import { type Game, switchStatus, wrapSimulation } from '../game/game';
import { createNotifier, notifierFor, notifyAll } from '../game/notifier';
import { type GameOptions, type GameSettings, resolveSettings } from '../game/settings';
import type { GameStatus } from '../game/state';
import { deliverGarbage, finishBoards, runBoards } from './referee';
import { endsMatch, mapPair, otherSide, type Pair, SIDES, type Side } from './result';

/** How a match stands: frozen, plain JSON. */
export interface MatchState {
  readonly status: GameStatus;
  /** `null` until the match is over, and after a draw. */
  readonly winner: Side | null;
}

/** Something that happened in a match. Later releases may add types. */
export type MatchEvent =
  | ((AttackEvent | GarbageRiseEvent) & { readonly side: Side })
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'matchOver'; readonly winner: Side | null };

/** Two games on one clock. Like a game, it has no timer of its own. */
export interface Match {
  /**
   * Give each its inputs. `advance`, `pause` and `resume` on either are the match's, and `end`
   * resigns. One that reaches a limit is over, and its score waits for the other's.
   */
  readonly games: Pair<Game>;
  /**
   * Lets milliseconds pass on both boards. When one game tops out or wins, the other has the rest
   * of that millisecond to do so too, and the result comes with the next.
   */
  advance(ms: number): void;
  pause(): void;
  resume(): void;
  /** Ends the match early. It is a draw, unless a game has just topped out or won. */
  end(): void;
  /** The same object until something changes. */
  getState(): MatchState;
  /** Calls `listener` after each call that changed the state. Returns its unsubscribe. */
  subscribe(listener: (state: MatchState) => void): () => void;
  /** Calls `listener` for each event, in order. Returns its unsubscribe. */
  onEvent(listener: (event: MatchEvent) => void): () => void;
}

/** The settings that both sides of a match have. */
export function resolveMatchSettings(options: GameOptions, owner: string): GameSettings {
  return resolveSettings({ ...resolveSettings(options, owner), garbage: true });
}

/** Starts a match. It takes the options of `createGame`, apart from `undo`. */
export function createMatch(options: GameOptions = {}): Match {
  const settings = resolveMatchSettings(options, 'the options of createMatch');
  const boards = mapPair(SIDES, () => startSimulation(settings));
  const clock = { timeFraction: 0 };
  const pending: { events: MatchEvent[] | null } = { events: null };
  let state: MatchState = freeze({ status: 'playing', winner: null });
  const boardNotifiers = mapPair(boards, notifierFor);
  const notifier = createNotifier(pending, () => state);
  /** Held back until the boards have delivered their events, so that it comes last. */
  let overEvent: MatchEvent | undefined;

  function finish(): void {
    if (state.status === 'over') return;
    const winner = finishBoards(boards);
    state = freeze({ status: 'over', winner });
    overEvent = { type: 'matchOver', winner };
  }

  function notifyMatch(): void {
    if (overEvent) pending.events?.push(overEvent);
    overEvent = undefined;
    notifier.notify();
  }

  /** Listeners hear of a move only when it has had all its effects, on both boards. */
  function afterMove(): void {
    deliverGarbage(boards);
    const outcomes = boards.map((board) => board.outcome);
    if (outcomes.every(Boolean) || outcomes.includes('ended')) finish();
    notifyAll([...boardNotifiers.map(({ notify }) => notify), notifyMatch]);
  }

  function advance(ms: number): void {
    checkTimeStep(ms);
    if (state.status !== 'playing') return;
    try {
      if (!runBoards(boards, takeWholeMs(clock, ms))) finish();
    } catch (error) {
      // A match whose rule set throws cannot go on.
      finish();
      throw error;
    } finally {
      afterMove();
    }
  }

  function end(): void {
    finish();
    afterMove();
  }

  const switchTo = (status: 'playing' | 'paused') => () => {
    if (state.status === status || state.status === 'over') return;
    for (const board of boards) switchStatus(board, status);
    state = freeze({ status, winner: null });
    pending.events?.push({ type: status === 'paused' ? 'pause' : 'resume' });
    afterMove();
  };
  const controls = { advance, pause: switchTo('paused'), resume: switchTo('playing') };

  const games = mapPair(boards, (board, side) => {
    const game = wrapSimulation(board, { ...boardNotifiers[side], notify: afterMove });
    game.onEvent((event) => {
      const { type } = event;
      if (type === 'attack' || type === 'garbageRise') pending.events?.push({ ...event, side });
    });
    const { end: resign } = game;
    // Once the other game has settled the result, it is no longer this side's to give away.
    const endGame = (): void => (endsMatch(boards[otherSide(side)]) ? end() : resign());
    return Object.assign(game, controls, { end: endGame });
  });
  afterMove();

  return {
    games,
    ...controls,
    end,
    getState: () => state,
    subscribe: notifier.subscribe,
    onEvent: notifier.onEvent,
  };
}
