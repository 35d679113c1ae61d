import type { Game, GameOverEvent } from '@minofall/engine';
import { createContext } from 'react';
import { reportFailure } from '../runtime/callbacks';
import type { Seat } from '../runtime/seat';
import { gameOptionsOf } from '../runtime/setup';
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
  const { rules, goal, limit } = state.get();
  // The state has the goal and the limit in one fixed form, however the host wrote them.
  const ending = { goal: goal ?? undefined, limit: limit ?? undefined };
  return tableName(rules, { ...gameOptionsOf(game, props), ...ending });
}

/** A game with a goal counts only if it was won. No game counts if the player had help. */
function rowFor(game: Game, { reason, score, lines, level }: GameOverEvent): ScoreRow | null {
  if (game.getAssists().length) return null;
  const row = { name: '', score, lines, level, date: new Date().toISOString() };
  if (game.settings.goal) return reason === 'won' ? { ...row, time: game.getTime() } : null;
  return score > 0 ? row : null;
}

/** Stores each score at once, unnamed, so that it is kept even if no name ever comes. */
export function rankGames(seat: Seat): ReadonlyStore<Placing> {
  const placing = createStore<Placing>({ newRow: null });
  seat.events.subscribe((event) => {
    if (['start', 'quit', 'undo'].includes(event.type)) placing.set({ newRow: null });
    if (event.type !== 'gameOver') return;
    const props = seat.preferences.newestProps();
    const row = props.highScores !== false && seat.game && rowFor(seat.game, event);
    if (!row) return;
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
