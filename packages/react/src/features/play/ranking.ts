import type { GameOptions } from '@minofall/engine';
import type { Session } from '../../session/session';
import { nextGameOptions } from '../../session/setup';
import { addScore, renameScore, type ScoreBook, scoreBook, tableName } from '../../storage/scores';

export function bookOf({ options }: Session): ScoreBook {
  return scoreBook(options.storage, options.scoresKey);
}

/** The table of the game in play, or of the next one. */
export function tableOf(session: Session): string {
  const settings: GameOptions =
    session.game?.settings ?? nextGameOptions(session.options, session.view.get().picks);
  return tableName(session.state.get().rules, settings);
}

/** Stores each score at once, unnamed, so that it is kept even if no name ever comes. */
export function recordScores(session: Session): void {
  for (const game of session.unranked.splice(0)) {
    const { score, lines, level } = game.getState();
    const row = { name: '', score, lines, level, date: new Date().toISOString() };
    const table = tableName(game.settings.rules, game.settings);
    const hasPlaced = score > 0 && addScore(bookOf(session), table, row);
    if (hasPlaced && game === session.game) session.view.set({ newRow: row });
  }
}

export function nameScore(session: Session, name: string): void {
  const { newRow } = session.view.get();
  if (newRow) renameScore(bookOf(session), tableOf(session), newRow, name);
}
