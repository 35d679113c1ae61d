import type { Game, GameOptions } from '@minofall/engine';
import { addScore, renameScore, type ScoreBook, scoreBook, tableName } from '../storage/scores';
import type { Session } from './session';
import { nextGameOptions } from './setup';

export function bookOf({ options }: Session): ScoreBook {
  return scoreBook(options.storage, options.scoresKey);
}

/** The table of the game in play, or of the next one. */
export function tableOf(session: Session): string {
  const settings: GameOptions =
    session.game?.settings ?? nextGameOptions(session.options, session.view.get().picks);
  return tableName(session.state.get().rules, settings);
}

/** Stores the score at once, unnamed, so that it is kept even if no name ever comes. */
export function recordScore(session: Session, game: Game): void {
  const { score, lines, level } = game.getState();
  if (session.options.highScores === false || score <= 0) return;
  const row = { name: '', score, lines, level, date: new Date().toISOString() };
  if (addScore(bookOf(session), tableOf(session), row)) session.view.set({ newRow: row });
}

export function nameScore(session: Session, name: string): void {
  const { newRow } = session.view.get();
  if (newRow) renameScore(bookOf(session), tableOf(session), newRow, name);
}
