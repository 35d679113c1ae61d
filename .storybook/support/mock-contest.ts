// The Next.js example's contest, with its server in the page and its games in memory.
import { createGame } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';
import type { LeaderboardProps } from '../../apps/recipes/Leaderboard';
import { CHALLENGE } from '../../examples/nextjs/lib/challenge';
import {
  enter,
  type Game,
  giveSeed,
  Refusal,
  type Result,
  type Store,
} from '../../examples/nextjs/lib/contest';

const PLAYER = 'You';

/** A player's id is also the name, as after a sign-in. */
function memoryStore(): Store & { best(): LeaderboardProps['initialEntries'] } {
  const seeds = new Map<string, Game>();
  const spent = new Map<string, Game & Result>();
  return {
    addSeed: async (seed, player, givenAt) => void seeds.set(seed, { player, givenAt }),
    async dropUnspentSeeds(givenBefore) {
      for (const [seed, { givenAt }] of seeds) if (givenAt < givenBefore) seeds.delete(seed);
    },
    gameOf: async (seed) => spent.get(seed) ?? seeds.get(seed),
    async spend(seed, result) {
      const game = seeds.get(seed);
      if (game) spent.set(seed, { ...game, ...result });
      seeds.delete(seed);
    },
    async rename() {},
    best: () =>
      [...spent.values()]
        .sort((one, other) => other.score - one.score)
        .filter((game, _, all) => all.find(({ player }) => player === game.player) === game)
        .map((game) => ({ ...game, name: game.player })),
  };
}

/** Unlike the built-in auto play, a program of our own leaves no mark. */
async function enterProgram(store: Store, pieces: number): Promise<void> {
  const player = `Program ${pieces}`;
  const seed = await giveSeed(store, player, Date.now());
  const game = createGame({ ...CHALLENGE, seed, record: true });
  const bot = createBot({ strength: 'fast' });
  for (let piece = 0; piece < pieces; piece++) {
    game.advance(400);
    for (const action of bot.plan(game).actions) {
      game.dispatch(action);
      if (action !== 'softDrop') game.advance(60);
    }
  }
  game.end();
  const entry = { id: player, seed, replay: encodeReplay(game) };
  await enter(store, player, entry, Date.now() + game.getTime());
}

/** `delay` is how many milliseconds an entry seems to have been on its way. */
export async function mockContest({ delay = 0 } = {}): Promise<LeaderboardProps> {
  const store = memoryStore();
  for (const pieces of [60, 40, 20]) await enterProgram(store, pieces);
  return {
    account: PLAYER,
    initialEntries: store.best(),
    load: async () => store.best(),
    seed: () => giveSeed(store, PLAYER, Date.now()),
    async submit(entry) {
      try {
        await enter(store, PLAYER, entry, Date.now() + delay);
        return new Response(null, { status: 204 });
      } catch (error) {
        if (error instanceof Refusal) return { refused: error.message };
        throw error;
      }
    },
  };
}
