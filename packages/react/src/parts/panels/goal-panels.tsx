import { type ComponentPropsWithoutRef, type ReactNode, useEffect, useRef, useState } from 'react';
import { formatTime } from '../../languages/time';
import { type Cleanup, combine } from '../../runtime/dom';
import { MEASURE_NAMES, MEASURES, type MeasureName } from '../../runtime/goals';
import type { Runtime } from '../../runtime/runtime';
import type { Seat } from '../../runtime/seat';
import { onChange, watch } from '../../runtime/store';
import { definePart } from '../part';
import { useLabels, useScene, useScope, useStore } from '../scope';
import { Figure, setFigure } from './Figure';
import { Label } from './Label';
import panelCss from './panels.css?inline';
import { panelStrings } from './strings';

type DivProps = ComponentPropsWithoutRef<'div'>;

const TICK_MS = 100;

/** The time left is rounded up, so that the clock shows 0 only when it has run out. */
function timeToShow(time: number, timeLimit: number | undefined): number {
  const ticks = timeLimit ? Math.ceil((timeLimit - time) / TICK_MS) : Math.floor(time / TICK_MS);
  return ticks * TICK_MS;
}

/**
 * Reads the time at each tenth of a second, since it passes with no change of state. It rests while
 * the time stands still.
 */
function tick(seat: Seat, view: Runtime['view'] | undefined): Cleanup {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function read(): void {
    const before = seat.stats.get();
    timer = undefined;
    seat.refreshStats();
    // A view's time may stand just short of a tick for good.
    schedule(!view && seat.stats.get() === before ? 0 : undefined);
  }

  function schedule(sinceTick = seat.stats.get().time % TICK_MS): void {
    const { status, countdown } = seat.state.get();
    if (status !== 'playing' || countdown || view?.get().isInSight === false) clear();
    else timer ??= setTimeout(read, TICK_MS - sinceTick);
  }

  function clear(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  return combine(watch([seat.scene, view ?? seat.scene], schedule), clear);
}

/** The time played, or under a time limit the time left. It ticks with no React render. */
export const TetrisClock = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisClock',
  'minofall-panel minofall-clock',
  [panelCss],
  (props) => {
    const { seat, running } = useScope();
    const { stats } = seat;
    const labels = useLabels(panelStrings);
    const { locale } = labels;
    const timeLimit = useScene(({ limit }) => limit?.time);
    const value = useRef<HTMLDivElement>(null);
    const [firstText] = useState(() =>
      formatTime(timeToShow(stats.initial.time, timeLimit), locale, 1),
    );

    useEffect(() => {
      const show = (ms: number): void => setFigure(value.current, formatTime(ms, locale, 1));
      show(timeToShow(stats.get().time, timeLimit));
      return onChange(stats, ({ time }) => timeToShow(time, timeLimit), show);
    }, [stats, timeLimit, locale]);

    useEffect(() => tick(seat, running?.runtime.view), [seat, running]);

    const label = timeLimit ? labels.timeLeft : labels.time;
    return (
      <div {...props}>
        <Label text={label} />
        {/* A screen reader does not announce the changes of a timer. */}
        <div
          ref={value}
          className="minofall-value"
          role="timer"
          aria-label={label}
          data-stat="time"
        >
          <Figure value={firstText} />
        </div>
      </div>
    );
  },
);

function Progress({ name }: { readonly name: MeasureName }): ReactNode {
  const labels = useLabels(panelStrings);
  const placed = useStore(useScope().seat.stats, ({ pieces }) => pieces);
  const value = useScene((scene) => MEASURES[name](scene, placed));
  if (value === undefined) return null;
  return (
    <div>
      <Label text={labels[name]} />
      <div className="minofall-value" data-stat={name}>
        <Figure value={value} />
      </div>
    </div>
  );
}

/** What is left of the goal and of the pieces. Renders nothing in a game with neither. */
export const TetrisProgress = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisProgress',
  'minofall-panel minofall-progress',
  [panelCss],
  (props) => {
    const hasProgress = useScene(({ goal, limit }) => !!goal || !!limit?.pieces);
    if (!hasProgress) return null;
    return (
      <div {...props}>
        {MEASURE_NAMES.map((name) => (
          <Progress key={name} name={name} />
        ))}
      </div>
    );
  },
);
