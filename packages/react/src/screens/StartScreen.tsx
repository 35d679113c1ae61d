import { type ReactNode, useMemo } from 'react';
import { Previews } from '../board/Previews';
import { Button } from '../parts/buttons';
import { usePreference, useScope, useTetris } from '../parts/scope';
import { offeredChoices } from '../runtime/setup';
import { Card } from './Card';
import { Choice } from './Choice';
import { Objective } from './Objective';

const SAMPLES = 5;
const MODES = ['manual', 'auto'] as const;

export function StartScreen(): ReactNode {
  const { seat, handle } = useScope();
  const { choose } = seat.preferences;
  const { labels, props, choices, mode, setupKey } = usePreference((all) => all);
  const { picks } = choices;
  const rules = useTetris((state) => state.rules);
  // Each value is tried on a new game, so this runs only when the props describe another one.
  const offered = useMemo(() => offeredChoices(props, picks), [setupKey, picks]);
  const samples = rules.pieces.map(({ name }, kind) => ({ name, color: kind + 1 }));

  return (
    <Card screen="start" title={labels.title}>
      <div className="minofall-samples" aria-hidden="true">
        {samples.slice(-SAMPLES).map((block) => (
          <Previews key={block.name} blocks={[block]} slots={1} />
        ))}
      </div>
      <Objective />
      {Object.entries(offered).map(([name, values]) => (
        <Choice
          key={name}
          name={name}
          values={values}
          value={rules.options[name]}
          onPick={(value) => choose({ picks: { ...picks, [name]: value } })}
        />
      ))}
      {props.menu !== false && (
        <Choice name="mode" values={MODES} value={mode} onPick={(next) => choose({ mode: next })} />
      )}
      <Button isPrimary onClick={handle.start}>
        {labels.start}
      </Button>
      {props.highScores !== false && (
        <Button onClick={() => seat.showMenu('scores')}>{labels.highScores}</Button>
      )}
    </Card>
  );
}
