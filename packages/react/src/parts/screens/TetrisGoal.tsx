import type { ComponentPropsWithoutRef } from 'react';
import { nameGoal } from '../../languages/goals';
import { goalStrings } from '../../languages/strings';
import { definePart } from '../part';
import { useLabels, useTetris } from '../scope';
import screenCss from './screens.css?inline';

/** The goal and the limit in words. Renders nothing in a game with neither. */
export const TetrisGoal = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisGoal', 'minofall-goal', [screenCss], (props) => {
  const labels = useLabels(goalStrings);
  const goal = useTetris((state) => state.goal);
  const limit = useTetris((state) => state.limit);
  if (!goal && !limit) return null;
  return (
    <div {...props}>
      {nameGoal(labels, goal, limit).map((phrase) => (
        <div key={phrase}>{phrase}</div>
      ))}
    </div>
  );
});
