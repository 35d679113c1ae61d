// A replay has no keys, and a match has rounds of its own. So a retry gets a root to itself, which
// takes the place of the preset's. That one stays mounted and hidden, where no input can reach it.

import {
  type ComponentProps,
  createContext,
  type ReactNode,
  type Ref,
  useContext,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Root } from '../../parts/root/Root';
import { returnFocus } from '../../parts/screens/return-focus';
import { focusedNear, hasFocus } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';

type RootProps = ComponentProps<typeof Root>;

/** What a retry is given by the root that it stands in for. */
export interface RetrySlot {
  readonly hostProps: RootProps['props'];
  readonly elementRef: Ref<HTMLDivElement>;
}

type RenderRetry = (slot: RetrySlot) => ReactNode;

interface RetrySwitch {
  show(runtime: Runtime, render: RenderRetry): void;
  hide(): void;
}

const RetryContext = /* @__PURE__ */ createContext<RetrySwitch | null>(null);

export function useRetrySwitch(): RetrySwitch {
  return useContext(RetryContext) as RetrySwitch;
}

/**
 * The props of the hidden root. With `display: none`, its result would fade in again afterwards.
 * It gives its `id` to the retry, since the page may size the game by that.
 */
const HIDDEN = { style: { position: 'fixed', top: 0, visibility: 'hidden' }, id: undefined };

/** A `<Root>` whose review can put a retry in its place. */
export function RootWithRetry({ props, ...others }: RootProps): ReactNode {
  const [retry, setRetry] = useState<{ readonly render: RenderRetry }>();
  const elementRef = useRef<HTMLDivElement>(null);
  const giveFocusBack = useRef<() => void>(undefined);

  const retrySwitch = useMemo<RetrySwitch>(
    () => ({
      show({ root }, render) {
        const game = root.current as HTMLElement;
        const opener = focusedNear(game) as HTMLElement | null;
        giveFocusBack.current = () => returnFocus(game, opener);
        setRetry({ render });
      },
      hide() {
        if (!elementRef.current || !hasFocus(elementRef.current)) giveFocusBack.current = undefined;
        setRetry(undefined);
      },
    }),
    [],
  );
  useEffect(() => {
    if (retry) return;
    giveFocusBack.current?.();
    giveFocusBack.current = undefined;
  }, [retry]);

  return (
    <RetryContext.Provider value={retrySwitch}>
      <Root {...others} props={retry ? { ...props, ...HIDDEN } : props} />
      {retry?.render({ hostProps: props, elementRef })}
    </RetryContext.Provider>
  );
}
