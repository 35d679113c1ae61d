import { freeze } from '../core/freeze';
import { checkInteger } from '../core/options';
import { attempt, refuse } from '../formats/errors';
import { unpackLog } from '../formats/recording';
import type { StoredGame } from '../formats/texts';
import { wrapSimulation } from '../game/game';
import { startHistory } from '../game/history';
import { sliceLog } from '../game/input-log';
import { noteAssist, releaseAllKeys } from '../game/inputs';
import type { LoadResult } from '../replay/load';
import { type Cursor, copyOfCursor, playInSlices } from '../replay/timeline';
import { createReader, type ReviewOptions, stepOnce } from './recorded';

/** Checks the whole game, and gives the last keyframe from before a piece entered. */
function keyframeBefore(piece: number, stored: StoredGame): Cursor {
  let found: Cursor | undefined;
  for (const cursor of playInSlices(stored)) {
    if (!found || cursor.sim.placed < piece - 1) found = copyOfCursor(cursor);
  }
  return found as Cursor;
}

/** If the player used hold, the coach judges the piece that it brought in, so a retry begins there. */
function afterAnyHold(cursor: Cursor, stored: StoredGame): Cursor {
  const ahead = copyOfCursor(cursor);
  const { sim } = ahead;
  while (sim.placed === cursor.sim.placed) {
    if (sim.holdUsed && sim.piece) return ahead;
    if (!stepOnce(ahead, stored)) break;
  }
  return cursor;
}

function entryOf(piece: number, stored: StoredGame): Cursor {
  const cursor = keyframeBefore(piece, stored);
  const { sim } = cursor;
  while (sim.placed < piece - 1 || !sim.piece) {
    if (!stepOnce(cursor, stored)) break;
  }
  if (sim.placed !== piece - 1 || !sim.piece) {
    refuse('unexpected', `The game has no piece ${piece} to play again.`);
  }
  return afterAnyHold(cursor, stored);
}

/**
 * A replay's game as it stood when `piece` entered, to play on with the same pieces to come. It is
 * recorded, and counts as having had a hint. No text makes it throw.
 */
export function retryGame(text: unknown, piece: number, options: ReviewOptions = {}): LoadResult {
  const read = createReader(options, 'the options of retryGame');
  checkInteger('piece', piece, 1, Number.MAX_SAFE_INTEGER);
  return attempt(() => {
    const stored = read(text);
    const { sim, played } = entryOf(piece, stored);
    sim.settings = freeze({ ...sim.settings, record: true });
    sim.log = sliceLog(unpackLog(stored.log), played);
    releaseAllKeys(sim);
    sim.chosenHandling = sim.handling;
    sim.assists = stored.assists;
    noteAssist(sim, 'hint');
    if (sim.settings.undo) startHistory(sim);
    return { ok: true, game: wrapSimulation(sim) };
  });
}
