import { createContext } from 'react';
import { reportFailure } from '../runtime/callbacks';
import type { Seat } from '../runtime/seat';
import { createStore, type ReadonlyStore } from '../runtime/store';
import {
  addScore,
  renameScore,
  type ScoreBook,
  type ScoreRow,
  scoreBook,
  tableName,
} from './score-book';

interface Placing {
  /** The row that the last game earned in the high scores. */
  readonly newRow: ScoreRow | null;
}

/** A replay earns no row, and gets the default. */
export const PlacingContext = /* @__PURE__ */ createContext<ReadonlyStore<Placing>>(
  /* @__PURE__ */ createStore<Placing>({ newRow: null }),
);

export function bookOf({ preferences }: Seat): ScoreBook {
  const { storage, scoresKey } = preferences.newestProps();
  return scoreBook(storage, scoresKey);
}

/** The table of the game in play, or of the next one. */
export function tableOf({ game, state, preferences }: Seat): string {
  const { props } = preferences.get();
  return tableName(state.get().rules, (game ?? props.game)?.settings ?? props);
}

/** Stores each score at once, unnamed, so that it is kept even if no name ever comes. */
export function rankGames(seat: Seat): ReadonlyStore<Placing> {
  const placing = createStore<Placing>({ newRow: null });
  seat.events.subscribe((event) => {
    if (event.type === 'start' || event.type === 'quit') placing.set({ newRow: null });
    if (event.type !== 'gameOver') return;
    const props = seat.preferences.newestProps();
    const { score, lines, level } = event;
    if (props.highScores === false || seat.view.get().isAssisted || score <= 0) return;
    const row = { name: '', score, lines, level, date: new Date().toISOString() };
    const book = bookOf(seat);
    const newRow = addScore(book, tableOf(seat), row);
    if (!newRow) return;
    placing.set({ newRow });
    const { failure } = book.document;
    if (failure) reportFailure(props, 'scoreNotSaved', failure.cause);
  });
  return placing;
}

export function nameScore(seat: Seat, row: ScoreRow, name: string): void {
  renameScore(bookOf(seat), tableOf(seat), row, name);
}
