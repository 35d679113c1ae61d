// What a game and a replay have in common: the element, its styles and the scope of its parts.
import {
  type ComponentPropsWithoutRef,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
} from 'react';
import { createHandle } from '../../runtime/controls';
import { type Cleanup, focusQuietly } from '../../runtime/dom';
import type { TetrisOptions } from '../../runtime/options';
import { withoutOptions } from '../../runtime/props';
import type { Seat } from '../../runtime/seat';
import { followPreferences } from '../../runtime/seat-wiring';
import { joinClasses } from '../part';
import { type Scope, ScopeContext, useStore } from '../scope';
import { RootStyles } from '../styles/RootStyles';
import { useInstructions } from './use-instructions';

/** The options of a game, and the usual props of a `<div>`. */
export interface TetrisProps
  extends TetrisOptions,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisOptions> {}

/** Touches nothing outside itself, so it can be made during a render, and on a server. */
export function createScope(seat: Seat): Scope {
  const root: Scope['root'] = { current: null };
  followPreferences(seat);
  return { seat, root, handle: createHandle(seat, () => focusQuietly(root.current)) };
}

interface RootElementProps {
  readonly scope: Scope;
  /** Starts the seat's clock and listeners. After the cleanup it may be called again. */
  connect(root: HTMLElement): Cleanup;
  readonly props: TetrisProps;
  readonly elementRef: Ref<HTMLDivElement>;
  readonly children: ReactNode;
}

function ScopedElement({
  scope,
  connect,
  props,
  elementRef,
  children,
}: RootElementProps): ReactNode {
  const { seat, root } = scope;
  const { preferences } = seat;
  const status = useStore(seat.view, ({ status }) => status);
  const isCovered = useStore(seat.view, ({ isSuspended }) => isSuspended);
  const countdown = useStore(seat.state, ({ countdown }) => countdown);
  const outcome = useStore(seat.state, ({ outcome }) => outcome);
  const mode = useStore(preferences, ({ mode }) => mode);
  const labels = useStore(preferences, ({ labels }) => labels);

  const instructions = useInstructions(status === 'ready' && props.screens?.start === undefined);

  useImperativeHandle(elementRef, () => root.current as HTMLDivElement, [root]);
  // Ahead of every other effect, so that one which starts a game sees this render's props.
  useInsertionEffect(() => preferences.receiveProps(props));
  useEffect(() => preferences.applyProps());
  useEffect(() => connect(root.current as HTMLDivElement), [connect, root]);

  return (
    <div
      // As an application, it gets the arrow keys from a screen reader.
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys of the game
      tabIndex={0}
      aria-label={labels.gameName}
      aria-description={instructions}
      lang={labels.locale}
      {...withoutOptions(props)}
      ref={root}
      className={joinClasses('minofall', isCovered && 'minofall-covered', props.className)}
      data-minofall=""
      data-status={status}
      data-outcome={outcome ?? undefined}
      data-countdown={countdown || undefined}
      data-mode={mode}
      data-minofall-theme={props.theme ?? 'system'}
      data-mf-layer={props.layer}
    >
      <RootStyles looks={props}>{children}</RootStyles>
    </div>
  );
}

export function RootElement(props: RootElementProps): ReactNode {
  return (
    <ScopeContext.Provider value={props.scope}>
      <ScopedElement {...props} />
    </ScopeContext.Provider>
  );
}
