import { createGame, modernRules } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';

const LENGTH_MS = 60_000;

/** Has the bot play a minute of the modern game. */
export function recordSample(): string {
  const game = createGame({ rules: modernRules({ level: 5 }), seed: 'sample', record: true });
  createPilot(game).advance(LENGTH_MS);
  return encodeReplay(game);
}
