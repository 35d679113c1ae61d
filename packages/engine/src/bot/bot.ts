import { oncePer } from '../core/once-per';
import { reject } from '../core/options';
import type { Game } from '../game/game';
import type { RuleSet } from '../rules/rule-set';
import { type BotOptions, resolveBotOptions } from './options';
import type { Plan } from './plan';
import { type Job, runAtOnce, runInSlices } from './slices';
import { createThinker } from './thinker';

/** A player that sees what a person sees. One bot can serve any number of games. */
export interface Bot {
  /** Chooses a place for the falling piece, if there is one, and leaves the game as it is. */
  plan(game: Game): Plan;
}

/** A bot that may answer later, as one in a worker does. */
export interface AsyncBot {
  /** Plans for the game as it is at the call, and leaves it as it is. */
  plan(game: Game): Plan | PromiseLike<Plan>;
  /** For a bot that thinks between plans: no more are wanted for now. A later `plan` wakes it. */
  stopThinking?(): void;
}

/** A bot that thinks in a worker or in another program. */
export interface RemoteBot extends AsyncBot {
  plan(game: Game): Promise<Plan>;
  /** Ends the worker or the program. Plans that are still to come are rejected. */
  close(): void;
}

export function checkGame(game: Game): void {
  if (typeof game?.getState !== 'function') reject('game', game, 'a game from createGame()');
}

/** The promise of a plan that is made in steps. A pilot takes those itself, in game time. */
export interface SlicedPlan extends PromiseLike<Plan> {
  readonly job: Job<Plan>;
}

function planningWith(options: BotOptions): (game: Game) => Job<Plan> {
  const settings = resolveBotOptions(options);
  const thinkerFor = oncePer((rules: RuleSet) => createThinker(rules, settings));
  return (game) => {
    checkGame(game);
    return thinkerFor(game.settings.rules)(game.getState(), game.getStats().pieces);
  };
}

/** Makes a bot for any rule set. The same view of a game always gives the same plan. */
export function createBot(options: BotOptions = {}): Bot {
  const planning = planningWith(options);
  return { plan: (game) => runAtOnce(planning(game)) };
}

/** The same bot for a page's main thread: a long search is spread over several frames. */
export function createSlicedBot(options: BotOptions = {}): AsyncBot {
  const planning = planningWith(options);
  return {
    plan(game): Plan | SlicedPlan {
      const job = planning(game);
      const first = job.next();
      if (first.done) return first.value;
      let plan: Promise<Plan> | undefined;
      return {
        job,
        // biome-ignore lint/suspicious/noThenProperty: it is meant to be awaited.
        then(onPlan, onError) {
          plan ??= runInSlices(job);
          return plan.then(onPlan, onError);
        },
      };
    },
  };
}
