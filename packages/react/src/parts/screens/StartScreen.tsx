import type { ReactNode } from 'react';
import { useTetris, useTetrisControls } from '../../hooks/use-tetris';
import { useLabels, useSession, useView } from '../../hooks/use-view';
import { setMode } from '../../session/controls';
import { refreshReady } from '../../session/lifecycle';
import { offeredChoices, type Picks } from '../../session/setup';
import { TetrisHighScores } from '../TetrisHighScores';
import { Button, Card } from './Card';
import { Choice } from './Choice';

const MODES = ['manual', 'auto'] as const;

export function StartScreen(): ReactNode {
  const session = useSession();
  const labels = useLabels();
  const { start } = useTetrisControls();
  const rules = useTetris((state) => state.rules);
  const mode = useTetris((state) => state.mode);
  const options = useView((view) => view.options);
  const showsScores = useView((view) => view.cover === 'scores');

  function pick(name: string, value: Picks[string]): void {
    session.view.set({ picks: { ...session.view.get().picks, [name]: value } });
    refreshReady(session);
  }

  function toggleScores(): void {
    session.view.set({ cover: showsScores ? null : 'scores' });
  }

  if (showsScores) {
    return (
      <Card screen="scores" title={labels.highScores}>
        <TetrisHighScores />
        <Button isPrimary onClick={toggleScores}>
          {labels.back}
        </Button>
      </Card>
    );
  }
  return (
    <Card screen="start" title={labels.title}>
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
      {options.highScores !== false && <Button onClick={toggleScores}>{labels.highScores}</Button>}
    </Card>
  );
}
