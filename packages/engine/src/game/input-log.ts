import type { Handling } from '../rules/handling';
import { ACTIONS, type Action } from '../rules/rule-set';

/**
 * Something from outside that changes a game. Format 2 stores inputs as JSON, so their names
 * cannot change.
 */
export type Input =
  | { readonly type: 'action'; readonly action: Action }
  | { readonly type: 'keyDown'; readonly action: Action }
  | { readonly type: 'keyUp'; readonly action: Action }
  | { readonly type: 'repeat'; readonly repeat: Handling }
  | { readonly type: 'garbage'; readonly rows: number };

/** All that can change a game. A replay keeps only the inputs, and how the game stood at its end. */
export type Change =
  | Input
  /** The handling was set before play began, so it counts as the game's `repeat` setting. */
  | { readonly type: 'startingRepeat'; readonly repeat: Handling }
  | { readonly type: 'assist'; readonly assist: 'bot' | 'hint' }
  | { readonly type: 'pause' | 'resume' }
  /** `from` is the game's time just before, as these move it. */
  | { readonly type: 'undo' | 'redo'; readonly from: number }
  /** `end` was called, the game's match finished, or the rule set threw. */
  | { readonly type: 'end' }
  /** The passing of time ended the game, which can happen in the first instant after `time`. */
  | { readonly type: 'over' };

/** One entry of a game's log: plain JSON. Later releases may add types. */
export type LogEntry = Change & {
  /** What `getTime()` gave just after the change. */
  readonly time: number;
};

/** A game's inputs and their times in milliseconds. Two lists save an object for each entry. */
export interface InputLog {
  readonly times: number[];
  readonly inputs: Input[];
}

/** The keys that repeat when held. A log has any other key as its action alone. */
export const REPEATING_KEYS: readonly Action[] = ['left', 'right', 'softDrop'];

function inputsOfType(type: 'action' | 'keyDown' | 'keyUp'): Readonly<Record<Action, Input>> {
  const entries = ACTIONS.map((action) => [action, { type, action }]);
  return Object.fromEntries(entries);
}

/** One shared object for each input, as in `INPUTS.keyDown.left`. */
export const INPUTS = {
  action: /* @__PURE__ */ inputsOfType('action'),
  keyDown: /* @__PURE__ */ inputsOfType('keyDown'),
  keyUp: /* @__PURE__ */ inputsOfType('keyUp'),
};

export function createLog(): InputLog {
  return { times: [], inputs: [] };
}

export function addToLog(log: InputLog, time: number, input: Input): void {
  log.times.push(time);
  log.inputs.push(input);
}

/** A new log with the first `count` inputs. The codecs cache by log, so none may shrink. */
export function sliceLog({ times, inputs }: InputLog, count = inputs.length): InputLog {
  return { times: times.slice(0, count), inputs: inputs.slice(0, count) };
}
