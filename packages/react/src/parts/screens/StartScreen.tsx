import type { ReactNode } from 'react';
import { useTetris, useTetrisControls } from '../../hooks/use-tetris';
import { useLabels, useSession, useView } from '../../hooks/use-view';
import { setMode } from '../../session/controls';
import { refreshReady } from '../../session/lifecycle';
import { offeredChoices, type Picks } from '../../session/setup';
import { Previews } from '../Previews';
import { Button, Card } from './Card';
import { Choice } from './Choice';

const SAMPLES = 5;
const MODES = ['manual', 'auto'] as const;

export function StartScreen(): ReactNode {
  const session = useSession();
  const labels = useLabels();
  const { start } = useTetrisControls();
  const rules = useTetris((state) => state.rules);
  const mode = useTetris((state) => state.mode);
  const options = useView((view) => view.options);
  const samples = rules.pieces.map(({ name }, kind) => ({ name, color: kind + 1 }));

  function pick(name: string, value: Picks[string]): void {
    session.view.set({ picks: { ...session.view.get().picks, [name]: value } });
    refreshReady(session);
  }

  return (
    <Card screen="start" title={labels.title}>
      <div className="minofall-samples" aria-hidden="true">
        {samples.slice(-SAMPLES).map((block) => (
          <Previews key={block.name} blocks={[block]} slots={1} />
        ))}
      </div>
      {Object.entries(offeredChoices(options, rules)).map(([name, values]) => (
        <Choice
          key={name}
          name={name}
          values={values}
          value={rules.options[name]}
          onPick={(value) => pick(name, value)}
        />
      ))}
      {options.menu !== false && (
        <Choice name="mode" values={MODES} value={mode} onPick={(next) => setMode(session, next)} />
      )}
      <Button isPrimary onClick={start}>
        {labels.start}
      </Button>
      {options.highScores !== false && (
        <Button onClick={() => session.view.set({ cover: 'scores' })}>{labels.highScores}</Button>
      )}
    </Card>
  );
}
