import type { ComponentPropsWithoutRef } from 'react';
import { useTetris } from '../hooks/use-tetris';
import { useLabels, usePlayFeature } from '../hooks/use-view';
import { Previews } from './Previews';
import { definePart } from './part';

type DivProps = ComponentPropsWithoutRef<'div'>;

/** The coming pieces. Renders nothing where the rules show none. */
export const TetrisNext = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisNext',
  'minofall-panel minofall-next',
  (props) => {
    const labels = useLabels();
    const slots = useTetris((state) => state.rules.preview);
    const next = useTetris((state) => state.next);
    if (!slots) return null;
    return (
      <div {...props}>
        <div className="minofall-label">{labels.next}</div>
        <Previews blocks={next} slots={slots} />
      </div>
    );
  },
);

/** The piece put aside. Renders nothing where the rules have no hold. */
export const TetrisHold = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisHold',
  'minofall-panel minofall-hold',
  (props) => {
    const labels = useLabels();
    const isOffered = useTetris((state) => state.rules.actions.includes('hold'));
    const hold = useTetris((state) => state.hold);
    const canHold = useTetris((state) => state.canHold);
    if (!isOffered) return null;
    return (
      <div data-available={canHold} {...props}>
        <div className="minofall-label">{labels.hold}</div>
        <Previews blocks={hold ? [hold] : []} slots={1} />
      </div>
    );
  },
);

/** How many of each shape have been dealt. Shown once a game is on, if its rules ask for it. */
export const TetrisDealt = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisDealt',
  'minofall-panel minofall-dealt',
  (props) => {
    const play = usePlayFeature();
    const isShown = useTetris(({ rules, status }) => rules.showsDealt && status !== 'ready');
    return (
      isShown &&
      play && (
        <div {...props}>
          <play.Counts />
        </div>
      )
    );
  },
);

/** The score, the lines, and the level or speed. */
export const TetrisStats = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisStats',
  'minofall-panel minofall-stats',
  (props) => {
    const labels = useLabels();
    const levelName = useTetris((state) => state.rules.levelName);
    const values = {
      score: useTetris((state) => state.score),
      lines: useTetris((state) => state.lines),
      level: useTetris((state) => state.level),
    };
    return (
      <div {...props}>
        {(['score', 'lines', 'level'] as const).map((stat) => (
          <div key={stat}>
            <div className="minofall-label">{labels[stat === 'level' ? levelName : stat]}</div>
            <div className="minofall-value" data-stat={stat}>
              {values[stat].toLocaleString(labels.locale)}
            </div>
          </div>
        ))}
      </div>
    );
  },
);
