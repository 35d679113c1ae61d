// The build puts this file in the place of React.
import { options } from 'preact';
import { createContext, useContext, useEffect as usePreactEffect } from 'preact/compat';

export {
  createContext,
  createElement,
  Fragment,
  forwardRef,
  isValidElement,
  memo,
  useContext,
  useId,
  useImperativeHandle,
  useInsertionEffect,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
  version,
} from 'preact/compat';

/** The document that the element is in, or `null` while it is in none. */
export const PageContext = createContext<Document | null>(null);

/**
 * Runs only while the element is on a page, as an effect in React's `<Activity>` runs only while it
 * is shown. So an element that is taken out keeps its game, and leaves no listener or timer behind.
 */
export const useEffect: typeof usePreactEffect = (effect, inputs) => {
  const page = useContext(PageContext);
  usePreactEffect(() => (page ? effect() : undefined), inputs && [...inputs, page]);
};

/** Renders, and runs the effects that Preact would put off until after the next paint. */
export function withEffects(render: () => void): void {
  let runEffects: (() => void) | undefined;
  options.requestAnimationFrame = (run) => {
    runEffects = run;
  };
  render();
  delete options.requestAnimationFrame;
  runEffects?.();
}
