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
import { useLabels } from '../hooks/use-view';
import { replayLabels } from '../labels/english/replay';
import { TetrisDealt, TetrisHold, TetrisNext, TetrisStats } from '../parts/panels';
import { joinClasses } from '../parts/part';
import { FILLING_WIDTH, TetrisBoard } from '../parts/TetrisBoard';
import { type TetrisProps, useRoot } from '../parts/TetrisRoot';
import type { TetrisLooks } from '../session/options';
import styles from '../styles/replay.css?inline';
import type { Opened } from './open';

/** The props of `<TetrisReplay>`. */
export interface TetrisReplayProps
  extends TetrisLooks,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisLooks | 'onError'> {
  /** The replay's text, or a whole link that holds it. */
  replay: string;
  /** The rules of a game that was played with a rule set of your own. Read with `replay`. */
  rules?: RuleSet | undefined;
  /** Plays as soon as it is open. */
  autoPlay?: boolean | undefined;
  /** The text could not be opened. The component says so too. */
  onError?: ((error: ReadError) => void) | undefined;
}

function useOpened(props: TetrisReplayProps): Opened {
  const [opened, setOpened] = useState<Opened>({});
  const newest = useRef(props);
  useEffect(() => {
    newest.current = props;
  });
  useEffect(() => {
    let isWanted = true;
    // Loaded here, so that a page which only plays never gets the code that reads replays.
    import('./open').then(({ open }) => {
      if (!isWanted) return;
      const { rules, autoPlay = false, onError } = newest.current;
      const result = open(props.replay, rules, autoPlay);
      setOpened(result);
      if (result.error) onError?.(result.error);
    });
    return () => {
      isWanted = false;
    };
  }, [props.replay]);
  return opened;
}

function Failure({ error }: { readonly error: ReadError }): ReactNode {
  const labels = useLabels();
  return (
    <div className="minofall-overlay">
      <div className="minofall-card" role="alert" data-screen="error">
        {labels.replayError(error)}
      </div>
    </div>
  );
}

function Layout({ bar, error }: Opened): ReactNode {
  return (
    <div className="minofall-stage">
      {error && <Failure error={error} />}
      <div className="minofall-layout minofall-watching">
        <div className="minofall-extras">
          <TetrisHold />
          <TetrisDealt />
        </div>
        <div className="minofall-middle">
          <TetrisBoard width={FILLING_WIDTH} />
        </div>
        <div className="minofall-side">
          <TetrisNext />
          <TetrisStats />
        </div>
        {bar}
      </div>
    </div>
  );
}

const ReplayRoot = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisProps>(
  function ReplayRoot(props, ref) {
    return useRoot(props, ref, { styles, labels: replayLabels });
  },
);

/** Shows a recorded game, with play, pause, speed and a seek bar. It fills its container. */
export const TetrisReplay = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisReplayProps>(
  function TetrisReplay(props, ref) {
    const { replay, rules, autoPlay, onError, className, children, ...others } = props;
    const opened = useOpened(props);
    return (
      <ReplayRoot
        role="group"
        tabIndex={undefined}
        aria-label={props.labels?.replay ?? replayLabels.replay}
        aria-description={undefined}
        {...others}
        ref={ref}
        className={joinClasses('minofall-frame', className)}
        game={opened.game}
        highScores={false}
      >
        <Layout {...opened} />
        {children}
      </ReplayRoot>
    );
  },
);
