import { type ComponentPropsWithoutRef, type ReactNode, useEffect, useRef, useState } from 'react';
import { formatTime } from '../../languages/time';
import { MEASURE_NAMES, MEASURES, type MeasureName } from '../../runtime/goals';
import { onChange } from '../../runtime/store';
import { definePart } from '../part';
import { useScope, useStore, useTetris, useTetrisLabels } from '../scope';
import panelCss from './panels.css?inline';

type DivProps = ComponentPropsWithoutRef<'div'>;

const TICK_MS = 100;

/** The time left is rounded up, so that the clock shows 0 only when it has run out. */
function timeToShow(time: number, timeLimit: number | undefined): number {
  const ticks = timeLimit ? Math.ceil((timeLimit - time) / TICK_MS) : Math.floor(time / TICK_MS);
  return ticks * TICK_MS;
}

/** The time played, or under a time limit the time left. It ticks with no React render. */
export const TetrisClock = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisClock',
  'minofall-panel minofall-clock',
  [panelCss],
  (props) => {
    const { stats } = useScope().seat;
    const labels = useTetrisLabels();
    const { locale } = labels;
    const timeLimit = useTetris(({ limit }) => limit?.time);
    const value = useRef<HTMLDivElement>(null);
    const [firstText] = useState(() =>
      formatTime(timeToShow(stats.initial.time, timeLimit), locale, 1),
    );

    useEffect(() => {
      const show = (ms: number): void => value.current?.replaceChildren(formatTime(ms, locale, 1));
      show(timeToShow(stats.get().time, timeLimit));
      return onChange(stats, ({ time }) => timeToShow(time, timeLimit), show);
    }, [stats, timeLimit, locale]);

    const label = timeLimit ? labels.timeLeft : labels.time;
    return (
      <div {...props}>
        <div className="minofall-label">{label}</div>
        {/* A screen reader does not announce the changes of a timer. */}
        <div
          ref={value}
          className="minofall-value"
          role="timer"
          aria-label={label}
          data-stat="time"
        >
          {firstText}
        </div>
      </div>
    );
  },
);

function Progress({ name }: { readonly name: MeasureName }): ReactNode {
  const labels = useTetrisLabels();
  const placed = useStore(useScope().seat.stats, ({ pieces }) => pieces);
  const value = useTetris((state) => MEASURES[name](state, placed));
  if (value === undefined) return null;
  return (
    <div>
      <div className="minofall-label">{labels[name]}</div>
      <div className="minofall-value" data-stat={name}>
        {value.toLocaleString(labels.locale)}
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
    const hasProgress = useTetris(({ goal, limit }) => !!goal || !!limit?.pieces);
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
