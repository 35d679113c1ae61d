// Counts the rounds that each player has won.
import { createStore, type ReadonlyStore } from '../runtime/store';
import type { Pair, TetrisRoundResult } from './options';
import type { Round } from './round';

/** What the host suggests, and the player can choose on the start screen. */
export interface Terms {
  readonly botLevel: number;
  readonly winsNeeded: number;
}

export interface SeriesState extends Terms {
  readonly wins: Pair<number>;
  /** Counts from 1. */
  readonly roundNumber: number;
  /** `null` unless a round has just ended. */
  readonly result: TetrisRoundResult | null;
}

export interface Series extends ReadonlyStore<SeriesState> {
  /** A series that is under way keeps the terms that it began with. */
  choose(terms: Partial<Terms>): void;
  /** Takes the host's terms. One that has changed replaces the player's choice of it. */
  suggest(terms: Terms): void;
  /** Goes on to the next round, or else begins again. */
  beginRound(): void;
  endRound(round: Round): TetrisRoundResult;
  reset(): void;
}

const FRESH = { wins: [0, 0], roundNumber: 1, result: null } as const;

/** A series that `isSingle` ends with its first round, even if that is a draw. */
export function createSeries(first: Terms, isSingle: boolean): Series {
  const store = createStore<SeriesState>({ ...first, ...FRESH });
  let suggested = first;
  let chosen = first;
  let isUnderWay = false;

  function choose(terms: Partial<Terms>): void {
    chosen = { ...chosen, ...terms };
    if (!isUnderWay) store.set(chosen);
  }

  function reset(): void {
    isUnderWay = false;
    store.set({ ...chosen, ...FRESH });
  }

  return {
    get: store.get,
    initial: store.initial,
    subscribe: store.subscribe,
    reset,
    choose,
    suggest(terms) {
      if (terms.botLevel !== suggested.botLevel) choose({ botLevel: terms.botLevel });
      if (terms.winsNeeded !== suggested.winsNeeded) choose({ winsNeeded: terms.winsNeeded });
      suggested = terms;
    },
    beginRound() {
      const { result, roundNumber } = store.get();
      if (result && !result.isFinal) store.set({ roundNumber: roundNumber + 1, result: null });
      else reset();
      isUnderWay = true;
    },
    endRound({ judge, getReplay }) {
      const { winner, players } = judge();
      const { wins: before, winsNeeded } = store.get();
      const wins = [before[0] + Number(winner === 0), before[1] + Number(winner === 1)] as const;
      const isFinal = isSingle || wins.includes(winsNeeded);
      const result = { winner, wins, isFinal, players, getReplay };
      store.set({ wins, result });
      return result;
    },
  };
}
