// What the props of a game's looks may be.
import { isRecord, reject } from '@minofall/engine/internal';
import { checkLabels, checkLanguage } from '../languages/checks';
import { aFlag, aString, mustBe, oneOf, orNull } from './checks';
import type { TetrisLooks } from './options';

/** The name goes into a style sheet as it is. */
function checkLayer(name: string, layer: unknown, { unstyled }: TetrisLooks): void {
  if (typeof layer !== 'string' || !/^[a-z_][\w-]*(\.[a-z_][\w-]*)*$/i.test(layer))
    reject(name, layer, 'the name of a cascade layer, such as "components"');
  if (unstyled) reject(name, layer, 'left out beside unstyled');
}

/** The result of `memo`, `forwardRef` or `lazy` is an object, and so is an element. */
function isComponent(value: unknown): boolean {
  return typeof value === 'function' || (isRecord(value) && !!value.$$typeof && !value.props);
}

export const LOOK_CHECKS: Record<keyof TetrisLooks, typeof checkLayer> = {
  theme: /* @__PURE__ */ oneOf(['system', 'light', 'dark', 'terminal', 'inherit']),
  language: checkLanguage,
  labels: /* @__PURE__ */ orNull(checkLabels),
  patterns: aFlag,
  renderCell: /* @__PURE__ */ mustBe('a function or component, such as Logo', isComponent),
  layer: checkLayer,
  nonce: /* @__PURE__ */ orNull(aString),
  unstyled: aFlag,
};
