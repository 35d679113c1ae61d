// A hint, the bot or an undo takes a game out of the high scores, so the first press only warns.
import type { TetrisCommand } from './commands';
import type { Runtime } from './runtime';
import { onChange } from './store';

/** Milliseconds of play for which the warning stands. */
const WARNING_MS = 5000;

function wouldUnrank(runtime: Runtime, command: TetrisCommand): boolean {
  const { status, canUndo, mode } = runtime.state.get();
  const isAssist =
    command === 'hint' || command === 'toggleMode' || (command === 'undo' && canUndo);
  const isUnderWay = status === 'playing' || (status === 'paused' && command !== 'hint');
  const { isRanked } = runtime.config.get();
  return (
    isAssist && isUnderWay && isRanked && mode === 'manual' && !runtime.game?.getAssists().length
  );
}

/** Returns whether the command has to wait for a second press. */
export function warnsFirst(runtime: Runtime, command: TetrisCommand): boolean {
  if (!wouldUnrank(runtime, command)) return false;
  const { warning } = runtime.prompts.get();
  const time = runtime.game?.getTime() ?? 0;
  const isWarned = warning?.command === command && time <= warning.until;
  const until = time + WARNING_MS;
  runtime.prompts.set({ warning: isWarned ? null : { command, until } });
  return !isWarned;
}

/** Takes a warning down once it is old, or its game is over or gone. */
export function expireWarnings(runtime: Runtime): void {
  const takeDown = (): void => runtime.prompts.set({ warning: null });
  runtime.seat.stats.subscribe(() => {
    const { warning } = runtime.prompts.get();
    if (warning && runtime.seat.stats.get().time > warning.until) takeDown();
  });
  onChange(runtime.view, ({ status, game }) => status !== 'over' && game, takeDown);
}
