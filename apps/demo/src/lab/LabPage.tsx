import { type ReactNode, useState } from 'react';
import { PageHeading } from '../ui/PageHeading';
import { EXAMPLES } from './examples';
import { explain } from './experiment';
import { LabBoard } from './LabBoard';
import { LabControls } from './LabControls';
import { PiecePicker } from './PiecePicker';
import { TurnSteps } from './TurnSteps';
import { describeOutcome } from './wording';

export function LabPage(): ReactNode {
  const [experiment, setExperiment] = useState(EXAMPLES['Pushed out']);
  const explanation = explain(experiment);
  return (
    <>
      <PageHeading title="Rotation lab">
        Draw obstacles, turn a piece, and follow the engine’s own code through the classic turn.
      </PageHeading>
      <div className="lab">
        <div className="lab-bench">
          <LabBoard experiment={experiment} onChange={setExperiment} />
          <LabControls onChange={setExperiment} />
          <p id="lab-keys" className="with-keyboard">
            On the board, arrows pick a cell and <kbd>Space</kbd> draws. <kbd>Shift</kbd> with an
            arrow moves the piece; <kbd>Z</kbd> and <kbd>X</kbd> turn it.
          </p>
        </div>
        <p className="verdict" role="status" data-refused={explanation?.result === null}>
          {explanation ? describeOutcome(explanation) : 'Turn the piece to see each step.'}
        </p>
        <section className="lab-choices" aria-label="Pieces and examples">
          <PiecePicker experiment={experiment} onChange={setExperiment} />
          <div className="actions">
            <span>Examples</span>
            {Object.entries(EXAMPLES).map(([name, example]) => (
              <button
                key={name}
                type="button"
                className="button quiet"
                onClick={() => setExperiment(example)}
              >
                {name}
              </button>
            ))}
          </div>
        </section>
        {explanation && (
          <section className="lab-report" aria-label="What happened">
            <TurnSteps experiment={experiment} explanation={explanation} />
          </section>
        )}
      </div>
    </>
  );
}
