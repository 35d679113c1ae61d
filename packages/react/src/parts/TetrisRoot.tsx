import {
  type ComponentPropsWithoutRef,
  forwardRef,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
  useState,
} from 'react';
import { ScopeContext } from '../hooks/context';
import { useStore } from '../hooks/use-store';
import { applyOptions, connect } from '../session/connect';
import { createHandle } from '../session/controls';
import type { Feature } from '../session/features';
import type { TetrisOptions } from '../session/options';
import { checkProps, withoutOptions } from '../session/props';
import { createSession } from '../session/session';
import coreStyles from '../styles/core.css?inline';
import { joinClasses } from './part';

/** The options of a game, and the usual props of a `<div>`. */
export interface TetrisProps
  extends TetrisOptions,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisOptions> {}

export function useRoot(props: TetrisProps, ref: Ref<HTMLDivElement>, replay?: Feature): ReactNode {
  checkProps(props);
  const [{ scope, setRoot }] = useState(() => {
    const session = createSession(props, replay);
    const setRoot = (element: HTMLElement | null): void => {
      session.root = element;
    };
    return { scope: { session, handle: createHandle(session) }, setRoot };
  });
  const { session } = scope;
  const status = useStore(session.state, (state) => state.status);
  const mode = useStore(session.state, (state) => state.mode);
  const labels = useStore(session.view, (view) => view.labels);
  const features = useStore(session.view, (view) => view.features);
  const styles = [coreStyles, ...Object.values(features).map((feature) => feature.styles)].join('');

  useImperativeHandle(ref, () => session.root as HTMLDivElement, [session]);
  // Ahead of every other effect, so that one which starts a game sees this render's props.
  useInsertionEffect(() => {
    session.options = props;
  });
  useEffect(() => connect(session, session.root as HTMLDivElement), [session]);
  useEffect(() => applyOptions(session));

  return (
    <ScopeContext.Provider value={scope}>
      <div
        // As an application, it gets the arrow keys from a screen reader.
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys of the game
        tabIndex={0}
        aria-label={labels.gameName}
        aria-description={status === 'ready' ? labels.instructions : undefined}
        lang={labels.locale}
        {...withoutOptions(props)}
        ref={setRoot}
        className={joinClasses('minofall', props.className)}
        data-minofall=""
        data-status={status}
        data-mode={mode}
        data-minofall-theme={props.theme ?? 'system'}
      >
        {!props.unstyled && (
          // React 18 would escape the text of a style element. Browsers hide its nonce once read.
          <style
            nonce={props.nonce}
            dangerouslySetInnerHTML={{ __html: styles }}
            suppressHydrationWarning
          />
        )}
        {props.children}
        {features.play && <features.play.RootLayers />}
      </div>
    </ScopeContext.Provider>
  );
}

/** Runs a game, takes its input and gives it to the parts inside. It has no layout of its own. */
export const TetrisRoot = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisProps>(
  function TetrisRoot(props, ref) {
    return useRoot(props, ref);
  },
);
