import {
  type ComponentPropsWithoutRef,
  forwardRef,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
  useRef,
  useState,
} from 'react';
import { ScopeContext } from '../hooks/context';
import { useStore } from '../hooks/use-store';
import { announce } from '../session/announcements';
import { applyOptions, connect } from '../session/connect';
import { createHandle } from '../session/controls';
import { combine } from '../session/dom';
import type { TetrisOptions } from '../session/options';
import { checkProps, withoutOptions } from '../session/props';
import { createSession } from '../session/session';
import styles from '../styles/styles.css?inline';
import { joinClasses } from './part';
import { BossScreen } from './screens/BossScreen';

/** The options of a game, and the usual props of a `<div>`. */
export interface TetrisProps
  extends TetrisOptions,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisOptions> {}

export function useRoot(
  props: TetrisProps,
  ref: Ref<HTMLDivElement>,
  isReplay: boolean,
): ReactNode {
  checkProps(props);
  const [scope] = useState(() => {
    const session = createSession(props, isReplay);
    return { session, handle: createHandle(session) };
  });
  const { session } = scope;
  const rootRef = useRef<HTMLDivElement>(null);
  const regionRef = useRef<HTMLDivElement>(null);
  const status = useStore(session.state, (state) => state.status);
  const mode = useStore(session.state, (state) => state.mode);
  const labels = useStore(session.view, (view) => view.labels);
  const showsBoss = useStore(session.view, (view) => view.cover === 'boss');

  useImperativeHandle(ref, () => rootRef.current as HTMLDivElement, []);
  // Ahead of every other effect, so that one which starts a game sees this render's props.
  useInsertionEffect(() => {
    session.options = props;
  });
  useEffect(() => {
    const region = regionRef.current;
    const stopSpeaking = region ? [announce(session, region)] : [];
    return combine(...stopSpeaking, connect(session, rootRef.current as HTMLDivElement));
  }, [session]);
  useEffect(() => applyOptions(session));

  const playable = {
    // As an application, it gets the arrow keys from a screen reader.
    role: 'application',
    tabIndex: 0,
    'aria-label': labels.gameName,
    'aria-description': status === 'ready' ? labels.instructions : undefined,
  };
  return (
    <ScopeContext.Provider value={scope}>
      <div
        {...(isReplay ? { role: 'group', 'aria-label': labels.replay } : playable)}
        lang={labels.locale}
        {...withoutOptions(props)}
        ref={rootRef}
        className={joinClasses('minofall', props.className)}
        data-minofall=""
        data-status={status}
        data-mode={mode}
        data-theme={props.theme ?? 'system'}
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
        {showsBoss && <BossScreen />}
        {!isReplay && (
          <div ref={regionRef} className="minofall-spoken" role="status" aria-live="polite" />
        )}
      </div>
    </ScopeContext.Provider>
  );
}

/** Runs a game, takes its input and gives it to the parts inside. It has no layout of its own. */
export const TetrisRoot = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisProps>(
  function TetrisRoot(props, ref) {
    return useRoot(props, ref, false);
  },
);
