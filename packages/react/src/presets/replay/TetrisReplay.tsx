import type { RuleSet } from '@minofall/engine';
import type { ReadError } from '@minofall/engine/replay';
import {
  type ComponentPropsWithoutRef,
  forwardRef,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import type { CoachProps } from '../../features/coach/options';
import { effects } from '../../features/effects';
import type { EffectsProps } from '../../features/effects/options';
import { scores } from '../../features/scores';
import { translate } from '../../languages/translate';
import { NOT_LOADED, ReplayProblem } from '../../parts/notices/ReplayProblem';
import { Stage } from '../../parts/panels/Stage';
import { joinClasses } from '../../parts/part';
import { StyleSheet } from '../../parts/StyleSheet';
import { useRuntime, useStore } from '../../parts/scope';
import { aCallback, aFlag, aString, orNull } from '../../runtime/checks';
import { windowOf } from '../../runtime/dom';
import type { TetrisFeature } from '../../runtime/feature';
import { guardCallbacks } from '../../runtime/guard-callbacks';
import { onDemand } from '../../runtime/on-demand';
import type { TetrisLooks } from '../../runtime/options';
import { checkRules } from '../../runtime/props';
import { checkEveryLabel } from '../preset';
import { reviewOnly } from '../review/features';
import { RootWithRetry } from '../review/RootWithRetry';
import type { ShownReplay } from './open';
import { replayStrings } from './strings';
import watchingCss from './watching.css?inline';

/** The props that only `<TetrisReplay>` has. */
export interface ReplayOptions {
  /** The text of a game's or a match's replay, or a whole link that holds it. */
  replay: string;
  /** The rule set of your own that the game was played with, or a list. Read with `replay`. */
  rules?: RuleSet | readonly RuleSet[] | undefined;
  /**
   * Plays as soon as it is open.
   * @default false
   */
  autoPlay?: boolean | undefined;
  /** Gets `{ code, message }` if the replay cannot be opened. The component says so too. */
  onError?: ((error: ReadError) => void) | undefined;
}

/** The props of `<TetrisReplay>`. */
export interface TetrisReplayProps
  extends ReplayOptions,
    TetrisLooks,
    EffectsProps,
    CoachProps,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisLooks | 'onError'> {}

/** Both members are missing until the code that reads replays has loaded or failed. */
interface Opened {
  readonly shown?: ShownReplay;
  readonly error?: ReadError;
}

/** A `replay` of `null`, as from a link that has none, is shown as one that cannot be opened. */
function checkViewerProps({ replay, autoPlay = false, onError }: ReplayOptions): void {
  orNull(aString)('replay', replay);
  aFlag('autoPlay', autoPlay);
  aCallback('onError', onError ?? null);
}

/** Loads the code that reads replays, and gives the replay to the runtime. */
function useOpened(props: ReplayOptions): Opened & { isLoading: boolean; retry(): void } {
  const runtime = useRuntime();
  const { root } = runtime;
  const [codec] = useState(() => onDemand(() => import('./open')));
  const { module, isLoading, failures } = useStore(codec, (load) => load);
  const hasFailed = failures > 0;
  const [opened, setOpened] = useState<Opened>({});
  const newestProps = useRef(props);
  const openedWith = useRef<{ replay: string; module: unknown }>(undefined);
  const { replay } = props;

  useEffect(() => {
    newestProps.current = props;
  });
  useEffect(() => {
    codec.loadOnce();
    return codec.keepTrying(windowOf(root.current as HTMLElement));
  }, [codec, root]);
  useEffect(() => {
    // `<Activity>` runs this again when it shows its content, and the replay must keep its place.
    const last = openedWith.current;
    if (!(module || hasFailed) || (last?.replay === replay && last.module === module)) return;
    openedWith.current = { replay, module };
    runtime.subscreen.show(null);
    const { rules, autoPlay, onError } = guardCallbacks(newestProps.current);
    const result = module?.openText(replay, rules) ?? { ok: false, error: NOT_LOADED };
    if (result.ok) {
      runtime.play(result.playback, { awaitsResult: false });
      runtime.setPaused(!autoPlay);
      setOpened({ shown: result });
    } else {
      runtime.quit();
      setOpened({ error: result.error });
      onError?.(result.error);
    }
  }, [runtime, module, hasFailed, replay]);

  return { ...opened, isLoading, retry: codec.load };
}

function Viewer(props: ReplayOptions): ReactNode {
  const { shown, error, isLoading, retry } = useOpened(props);
  if (shown) return shown.stage;
  const overlay = <ReplayProblem error={error} isRetrying={isLoading} retry={retry} />;
  return <Stage className="minofall-watching" overlay={overlay} />;
}

/** A replay is only watched, so no game starts in its place. The player's settings apply to it. */
const watching: TetrisFeature = {
  name: 'watching',
  configure: () => ({ settingGroups: true }),
  attach(runtime) {
    runtime.starter.hold();
    return () => () => {};
  },
};

/** `scores` lets `<TetrisHighScores>` inside it show the table of the recorded game. */
const FEATURES = [scores, effects, reviewOnly, watching];

/** Shows a recorded game or match, with play, pause, speed and a seek bar. It fills its container. */
export const TetrisReplay = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisReplayProps>(
  function TetrisReplay({ replay, rules, autoPlay, onError, children, ...others }, ref) {
    const ruleSets = [rules].flat();
    checkEveryLabel({ ...others, rules: ruleSets[0] });
    for (const each of ruleSets) checkRules('rules', each);
    checkViewerProps({ replay, autoPlay, onError });
    const props = {
      role: 'group',
      tabIndex: -1,
      'aria-label': translate(replayStrings, others).replay,
      'aria-description': undefined,
      ...others,
      className: joinClasses('minofall-frame', others.className),
    };
    return (
      <RootWithRetry features={FEATURES} props={props} elementRef={ref}>
        <StyleSheet css={watchingCss} />
        <Viewer replay={replay} rules={rules} autoPlay={autoPlay} onError={onError} />
        {children}
      </RootWithRetry>
    );
  },
);
