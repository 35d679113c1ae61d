import type { ReactNode } from 'react';
import { nameObjective } from '../labels/goals';
import { useLabels, useTetris } from '../parts/scope';

/** The goal and the limit in words, if there are any. */
export function Objective(): ReactNode {
  const labels = useLabels();
  const goal = useTetris((state) => state.goal);
  const limit = useTetris((state) => state.limit);
  if (!goal && !limit) return null;
  return (
    <div className="minofall-objective">
      {nameObjective(labels, goal, limit).map((phrase) => (
        <div key={phrase}>{phrase}</div>
      ))}
    </div>
  );
}
