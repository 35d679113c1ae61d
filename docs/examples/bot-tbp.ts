import { spawn } from 'node:child_process';
import { createGame, modernRules } from '@minofall/engine';
import { createTbpBot } from '@minofall/engine/bot';

export async function scoreOf(program: string, args: string[]): Promise<number> {
  const bot = createTbpBot(spawn(program, args), { thinkTime: 10 });
  const game = createGame({ rules: modernRules(), seed: 0 });
  try {
    while (game.getState().status === 'playing' && game.getStats().pieces < 20) {
      for (const action of (await bot.plan(game)).actions) game.dispatch(action);
    }
  } finally {
    bot.close();
  }
  return game.getState().score;
}
