// A hint, the bot or an undo takes a game out of the high scores, so the first press only warns.
import type { TetrisCommand } from './commands';
import type { Seat } from './seat';
import { onChange } from './store';

/** Milliseconds of play for which the warning stands. */
const WARNING_MS = 5000;

function wouldUnrank(seat: Seat, command: TetrisCommand): boolean {
  const { status, canUndo, mode } = seat.state.get();
  const isAssist =
    command === 'hint' || command === 'toggleMode' || (command === 'undo' && canUndo);
  const isUnderWay = status === 'playing' || (status === 'paused' && command !== 'hint');
  const isRanked = seat.preferences.get().props.highScores !== false;
  return isAssist && isUnderWay && isRanked && mode === 'manual' && !seat.game?.getAssists().length;
}

/** Returns whether the command has to wait for a second press. */
export function warnsFirst(seat: Seat, command: TetrisCommand): boolean {
  if (!wouldUnrank(seat, command)) return false;
  const isWarned = seat.prompts.get().warning?.command === command;
  const until = seat.stats.get().time + WARNING_MS;
  seat.prompts.set({ warning: isWarned ? null : { command, until } });
  return !isWarned;
}

/** Takes a warning down once it is old, or its game is over or gone. */
export function expireWarnings(seat: Seat): void {
  const takeDown = (): void => seat.prompts.set({ warning: null });
  seat.stats.subscribe(() => {
    const { warning } = seat.prompts.get();
    if (warning && seat.stats.get().time > warning.until) takeDown();
  });
  onChange(seat.view, ({ status, game }) => status !== 'over' && game, takeDown);
}
