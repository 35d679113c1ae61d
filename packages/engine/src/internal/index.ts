// What Minofall's own packages share. It is not for apps: any release may change or remove it.
export { createEmitter, type Emitter } from '../core/emitter';
export {
  checkInteger,
  checkNumber,
  checkOneOf,
  checkTimeStep,
  isRecord,
  reject,
  show,
  withDefaults,
} from '../core/options';
