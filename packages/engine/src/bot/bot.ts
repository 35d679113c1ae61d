import type { Cell } from '../core/cells';
import { checkNumber, checkOneOf, reject, withDefaults } from '../core/options';
import { randomBelow } from '../core/random';
import type { Game } from '../game/game';
import type { Action, RuleSet } from '../rules/rule-set';
import { positionOf } from './finder';
import { cellsAt } from './moves';
import { actionsTo } from './reach';
import { type Effort, Search } from './search';
import { CARELESS_WEIGHTS, type Weights, weightsFor } from './weights';

/** The options of `createBot`. */
export interface BotOptions {
  /** `'fast'` weighs straight drops of one piece. `'normal'` (default) looks one piece ahead. */
  readonly strength?: 'fast' | 'normal' | 'strongest' | undefined;
  /** The share of pieces that it places carelessly, from 0 (default) to 1, to be easier to beat. */
  readonly mistakes?: number | undefined;
}

/** What to do with the falling piece. Both lists are empty once the game is over. */
export interface Plan {
  /** Dispatched with no time passing, these place and lock one piece. */
  readonly actions: readonly Action[];
  /** The board cells where it locks, before any rows are removed. */
  readonly cells: readonly Cell[];
}

/** A player that sees what a person sees. One bot can serve any number of games. */
export interface Bot {
  /** Chooses a place for the falling piece, and leaves the game as it is. */
  plan(game: Game): Plan;
}

type Strength = NonNullable<BotOptions['strength']>;

const EFFORTS: Readonly<Record<Strength, Effort>> = {
  fast: { isThorough: false, beams: [], blindBeams: [] },
  normal: { isThorough: true, beams: [12], blindBeams: [3] },
  strongest: { isThorough: true, beams: [8, 2], blindBeams: [6] },
};

export function checkGame(game: Game): void {
  if (typeof game?.getState !== 'function') reject('game', game, 'a game from createGame()');
}

/** A bot with any effort and weights, as the tuner needs. */
export function assembleBot(effort: Effort, weigh: (rules: RuleSet) => Weights): Bot {
  const searches = new WeakMap<RuleSet, Search>();

  return {
    plan(game) {
      checkGame(game);
      const { rules } = game.settings;
      let search = searches.get(rules);
      if (!search) {
        search = new Search(rules, effort, weigh(rules));
        searches.set(rules, search);
      }
      const choice = search.choose(game.getState());
      if (!choice) return { actions: [], cells: [] };

      const { option, placement } = choice;
      const target = positionOf(option.kind, placement, rules);
      const actions = actionsTo(placement.step, target.y - placement.step.y, rules);
      if (option.usesHold) actions.unshift('hold');
      return { actions, cells: cellsAt(option.kind, target) };
    },
  };
}

/** Decided by what is on show, so that the same view still gives the same plan. */
function isMistake(game: Game, share: number): boolean {
  const steps = 1000;
  return randomBelow(steps, game.getState().lines, game.getStats().pieces) < share * steps;
}

/** Makes a bot for any rule set. The same view of a game always gives the same plan. */
export function createBot(options: BotOptions = {}): Bot {
  const { strength, mistakes } = withDefaults('the options of createBot', options, {
    strength: 'normal' as Strength,
    mistakes: 0,
  });
  checkOneOf('strength', strength, Object.keys(EFFORTS));
  checkNumber('mistakes', mistakes, 0, 1);
  const careful = assembleBot(EFFORTS[strength], weightsFor);
  if (!mistakes) return careful;
  const careless = assembleBot(EFFORTS.fast, () => CARELESS_WEIGHTS);
  return {
    plan(game) {
      checkGame(game);
      return (isMistake(game, mistakes) ? careless : careful).plan(game);
    },
  };
}
