// What Minofall's own packages share. It is not for apps: any release may change or remove it.
export { checkPlan } from '../bot/check-plan';
export { createEmitter, type Emitter } from '../core/emitter';
export { oncePer } from '../core/once-per';
export {
  checkFunction,
  checkInteger,
  checkNumber,
  isRecord,
  reject,
  show,
  withDefaults,
} from '../core/options';
export { MAX_PLAYERS } from '../formats/limits';
export { resolveSettings } from '../game/settings';
export * from '../match/online/room-messages';
export { isAtLimit, isOut, mapPlayers } from '../match/result';
export { swingOnAxis } from '../rules/axis-turn';
