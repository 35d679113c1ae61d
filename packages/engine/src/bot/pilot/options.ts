import type { Cell } from '../../core/cells';
import { checkFunction, checkInteger, checkNumber, reject, withDefaults } from '../../core/options';
import type { Action } from '../../rules/rule-set';
import { type AsyncBot, type Bot, createBot } from '../bot';
import type { Plan } from '../plan';
import type { AdviserOptions } from './adviser';

/** The options of `createPilot`. */
export interface PilotOptions {
  /** `createBot()` by default. */
  readonly bot?: Bot | AsyncBot | undefined;
  /**
   * The pace to keep, from 0.1 to 100. Gravity can force it faster, and the rules' delays slower.
   * By default it keeps to a pace that a person can follow.
   */
  readonly piecesPerSecond?: number | undefined;
  /** Plays a piece whose promised plan is late, illegal or rejected. `createBot()` by default. */
  readonly fallback?: Bot | undefined;
  /** The longest wait for a promised plan, from 1 to 60,000 ms of game time. 1,000 by default. */
  readonly timeout?: number | undefined;
  /** Is called with each action just before it is dispatched. */
  readonly onAction?: ((action: Action) => void) | undefined;
  /** Is called with each plan that the pilot sets out to play. */
  readonly onPlan?: ((plan: Plan) => void) | undefined;
  /** Is called with each new target, and with an empty one when there is none. */
  readonly onTarget?: ((cells: readonly Cell[]) => void) | undefined;
  /** Is called with the reason each time that `fallback` gets a piece. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

const DEFAULTS: PilotOptions = {
  bot: undefined,
  piecesPerSecond: undefined,
  fallback: undefined,
  timeout: undefined,
  onAction: undefined,
  onPlan: undefined,
  onTarget: undefined,
  onError: undefined,
};

export function resolveOptions(given: PilotOptions): PilotOptions & AdviserOptions {
  const options = withDefaults('the options of createPilot', given, DEFAULTS);
  const { bot = createBot(), fallback = createBot(), timeout = 1000, piecesPerSecond } = options;
  if (piecesPerSecond !== undefined) checkNumber('piecesPerSecond', piecesPerSecond, 0.1, 100);
  checkInteger('timeout', timeout, 1, 60_000);
  for (const [name, each] of Object.entries({ bot, fallback })) {
    if (typeof each?.plan !== 'function') reject(name, each, 'a bot, such as createBot()');
  }
  for (const name of ['onAction', 'onPlan', 'onTarget', 'onError'] as const) {
    const listener = options[name];
    if (listener !== undefined) checkFunction(name, listener);
  }
  return { ...options, bot, fallback, timeout };
}
