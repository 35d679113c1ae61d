// Puts a runtime in a React tree. `<TetrisCore>` and every preset are made of this.
import {
  type ComponentPropsWithoutRef,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
  useMemo,
  useState,
} from 'react';
import { CallQueue } from '../../runtime/call-queue';
import { type AnyFeature, type Connect, inOrder } from '../../runtime/feature';
import { createHandle, type TetrisHandle } from '../../runtime/handle';
import type { CoreOptions } from '../../runtime/options';
import { checkProps } from '../../runtime/props';
import { Runtime } from '../../runtime/runtime';
import { wire } from '../../runtime/wiring';
import { NoticeList } from '../notices/NoticeList';
import { joinClasses } from '../part';
import {
  type HostElements,
  HostElementsContext,
  type Scope,
  ScopeContext,
  useConfig,
  useRuntime,
  useView,
} from '../scope';
import { RootElement } from './RootElement';
import { useCallQueue } from './use-call-queue';
import { useInstructions } from './use-instructions';

type DivProps = ComponentPropsWithoutRef<'div'>;

interface RootProps {
  /** They are read at the first render. */
  readonly features: readonly AnyFeature[];
  readonly props: CoreOptions & HostElements & Pick<DivProps, 'className'>;
  readonly elementRef?: Ref<HTMLDivElement>;
  readonly handleRef?: Ref<TetrisHandle>;
  readonly children: ReactNode;
}

interface Mounted {
  readonly runtime: Runtime;
  readonly handle: TetrisHandle;
  readonly queue: CallQueue;
  readonly scope: Scope;
  readonly connect: Connect;
}

/** Touches nothing outside itself, so it can be called during a render, and on a server. */
function mount(props: CoreOptions, given: readonly AnyFeature[]): Mounted {
  const features = inOrder(given);
  const runtime = new Runtime(
    props,
    features.flatMap(({ configure }) => configure ?? []),
  );
  const queue = new CallQueue();
  const handle = createHandle(runtime, queue);
  const screens = Object.assign({}, ...features.map(({ screens }) => screens));
  const scope = {
    seat: runtime.seat,
    config: runtime.config,
    features,
    running: { runtime, handle, screens },
  };
  return { runtime, handle, queue, scope, connect: wire(runtime, features) };
}

function Application({ looks, ...props }: DivProps & { readonly looks: CoreOptions }): ReactNode {
  const isReady = useView(({ status }) => status === 'ready');
  const isCovered = useView(({ isSuspended }) => isSuspended);
  const isUnattended = useConfig(({ isUnattended }) => isUnattended);
  return (
    <RootElement
      // As an application, it gets the arrow keys from a screen reader. A game for show needs none.
      role={isUnattended ? 'group' : 'application'}
      tabIndex={isUnattended ? -1 : 0}
      aria-description={useInstructions(isReady && looks.screens?.start === undefined)}
      {...props}
      ref={useRuntime().root}
      looks={looks}
      className={joinClasses(isCovered && 'minofall-covered', props.className)}
    />
  );
}

export function Root({ features, props, elementRef, handleRef, children }: RootProps): ReactNode {
  const elementProps = checkProps(props, features);
  const [mounted] = useState(() => mount(props, features));
  const { runtime, handle, queue, connect } = mounted;
  const { config, root } = runtime;
  const { screens, resultActions, tips, lessons } = props;
  const elements = useMemo(
    () => ({ screens, resultActions, tips, lessons }),
    [screens, resultActions, tips, lessons],
  );

  useImperativeHandle(elementRef, () => root.current as HTMLDivElement, [root]);
  useImperativeHandle(handleRef, () => handle, [handle]);
  // Ahead of every other effect, so that one which starts a game sees this render's props.
  useInsertionEffect(() => config.receiveProps(props));
  useEffect(() => config.applyProps());
  const flush = useCallQueue(queue);
  useEffect(() => connect(root.current as HTMLDivElement), [connect, root]);

  return (
    <ScopeContext.Provider value={mounted.scope}>
      <Application {...elementProps} looks={props}>
        <HostElementsContext.Provider value={elements}>{children}</HostElementsContext.Provider>
        <NoticeList />
        {mounted.scope.features.map(({ name, Part }) => Part && <Part key={name} />)}
      </Application>
      {flush}
    </ScopeContext.Provider>
  );
}
