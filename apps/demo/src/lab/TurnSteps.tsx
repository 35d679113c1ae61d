import type { TurnExplanation } from '@minofall/engine';
import type { ReactNode } from 'react';
import type { Experiment } from './experiment';
import { Scene } from './Scene';
import { describeAxis, describeStep, titleStep } from './wording';

interface TurnStepsProps {
  readonly experiment: Experiment;
  readonly explanation: TurnExplanation;
}

/** A picture and a sentence for each thing that the engine did. */
export function TurnSteps({ experiment, explanation }: TurnStepsProps): ReactNode {
  const { piece, from, obstacles } = experiment;
  const { axis } = explanation;
  // With no axis nothing turns, so there is no copy to show.
  const steps = axis ? explanation.steps : [];
  return (
    <>
      <ol className="turn-steps" aria-label="Steps of the turn">
        <li>
          <Scene piece={piece} position={from} obstacles={obstacles} axis={axis} />
          <b>Choose the axis</b>
          <p>{describeAxis(explanation)}</p>
        </li>
        {steps.map((step, index) => (
          <li key={step.position.x}>
            <Scene piece={piece} position={step.position} obstacles={obstacles} step={step} />
            <b>{titleStep(explanation, index)}</b>
            <p>{describeStep(step)}</p>
          </li>
        ))}
      </ol>
      <ul className="legend" aria-label="Key to the pictures">
        <li data-mark="axis">Axis chosen</li>
        <li data-mark="gravity">Centre of gravity</li>
        <li data-mark="overlap">Overlap</li>
      </ul>
    </>
  );
}
