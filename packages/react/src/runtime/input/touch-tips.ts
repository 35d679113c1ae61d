// The gestures and buttons of a touch screen, as a player is told of them.
import type { Action, RuleSet } from '@minofall/engine';
import type { Config } from '../config';

/** Each gesture with its actions, in the order in which they are taught. */
const GESTURES = {
  move: ['left', 'right'],
  turn: ['rotateCw'],
  lower: ['softDrop'],
  drop: ['hardDrop'],
  hold: ['hold'],
} satisfies Record<string, Action[]>;

export type GestureName = keyof typeof GESTURES;

export const GESTURE_NAMES = /* @__PURE__ */ Object.keys(GESTURES) as GestureName[];

/** A gesture, or the captions on the buttons. These names are stored. */
export type TouchTip = GestureName | 'buttons';

/** The gestures that give any of these actions. */
export function gesturesFor(actions: readonly Action[]): GestureName[] {
  return GESTURE_NAMES.filter((name) => GESTURES[name].some((one) => actions.includes(one)));
}

/** The first gesture of this game that the player has yet to be shown. */
export function nextGesture(tips: readonly string[], rules: RuleSet): GestureName | undefined {
  return gesturesFor(rules.actions).find((name) => tips.includes(name));
}

/** Whether the game has the feature `touch`. */
export function hasTouch({ settingNames }: Config): boolean {
  return settingNames.includes('sensitivity');
}

/** The actions that have a touch button. Where pieces turn only one way, one turn is enough. */
export function buttonActionsOf({ actions, onlyDirection }: RuleSet): Action[] {
  const needless = onlyDirection && (onlyDirection === 'cw' ? 'rotateCcw' : 'rotateCw');
  return actions.filter((action) => action !== needless);
}
