import { reject } from '../core/options';
import type { Game } from '../game/game';
import type { RuleSet } from '../rules/rule-set';
import { type BotOptions, resolveBotOptions } from './options';
import type { Plan } from './plan';
import { createThinker, oncePerRules, type Thinker } from './thinker';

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

/** A bot that makes one thinker for each rule set that it meets. */
export function assembleBot(makeThinker: (rules: RuleSet) => Thinker): Bot {
  const thinkerFor = oncePerRules(makeThinker);
  return {
    plan(game) {
      checkGame(game);
      return thinkerFor(game.settings.rules)(game.getState(), game.getStats().pieces);
    },
  };
}

/** Makes a bot for any rule set. The same view of a game always gives the same plan. */
export function createBot(options: BotOptions = {}): Bot {
  const settings = resolveBotOptions(options);
  return assembleBot((rules) => createThinker(rules, settings));
}
