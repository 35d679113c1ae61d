// Counts the rounds that each player has won.
import { mapPlayers } from '@minofall/engine/internal';
import { createStore, type ReadonlyStore } from '../../runtime/store';
import type { RoundResult, Sides } from './options';
import type { VersusRound } from './round';

/** The props give their first values, and the player can change them on the start screen. */
export interface SeriesOptions {
  readonly botLevel: number;
  readonly winsNeeded: number;
}

export interface SeriesState extends SeriesOptions {
  readonly wins: Sides<number>;
  /** Counts from 1. */
  readonly roundNumber: number;
  /** `null` unless a round has just ended. */
  readonly result: RoundResult | null;
}

export interface Series extends ReadonlyStore<SeriesState> {
  /** A series that is under way keeps the options that it began with. */
  choose(options: Partial<SeriesOptions>): void;
  /** The options of the next series. */
  getChosen(): SeriesOptions;
  /** An option that the host has changed since the last call replaces the player's choice. */
  setHostOptions(options: SeriesOptions): void;
  /** Begins the next round, or the same one again if it had no result. After the final one, a new series. */
  beginRound(): void;
  endRound(round: VersusRound): RoundResult;
  reset(): void;
}

const NO_ROUNDS = { wins: [0, 0], roundNumber: 1, result: null } as const;

/** With `isOneRound`, the first round is final even if it is a draw. */
export function createSeries(initial: SeriesOptions, isOneRound: boolean): Series {
  const store = createStore<SeriesState>({ ...initial, ...NO_ROUNDS });
  let fromHost = initial;
  let chosen = initial;
  let isUnderWay = false;

  function choose(options: Partial<SeriesOptions>): void {
    chosen = { ...chosen, ...options };
    if (!isUnderWay) store.set(chosen);
  }

  function reset(): void {
    isUnderWay = false;
    store.set({ ...chosen, ...NO_ROUNDS });
  }

  return {
    ...store,
    reset,
    choose,
    getChosen: () => chosen,
    setHostOptions(options) {
      if (options.botLevel !== fromHost.botLevel) choose({ botLevel: options.botLevel });
      if (options.winsNeeded !== fromHost.winsNeeded) choose({ winsNeeded: options.winsNeeded });
      fromHost = options;
    },
    beginRound() {
      const { result, roundNumber } = store.get();
      const next = result ? roundNumber + 1 : roundNumber;
      if (next === 1 || result?.isFinal) reset();
      else store.set({ roundNumber: next, result: null });
      isUnderWay = true;
    },
    endRound({ judge, getReplay }) {
      const verdict = judge();
      const { winner, players } = verdict;
      const { wins: before, winsNeeded } = store.get();
      const wins = mapPlayers(players, (_, side) => (before[side] ?? 0) + Number(winner === side));
      const isFinal = isOneRound || wins.includes(winsNeeded);
      const result = { ...verdict, wins, isFinal, getReplay };
      store.set({ wins, result });
      return result;
    },
  };
}
