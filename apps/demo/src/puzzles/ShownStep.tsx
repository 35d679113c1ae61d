import type { Action } from '@minofall/engine';
import type { ReactNode } from 'react';
import { type Frame, runsOf } from './solution';

const KEYS: Readonly<Partial<Record<Action, readonly [key: string, name: string]>>> = {
  left: ['←', 'Left'],
  right: ['→', 'Right'],
  softDrop: ['↓', 'Down'],
  hardDrop: ['Space', 'Drop'],
  rotateCw: ['↑', 'Turn ↻'],
  rotateCcw: ['Z', 'Turn back ↺'],
  hold: ['C', 'Hold'],
};

/** The words and keys of the step being shown, with the latest move lit. */
export function ShownStep({ frame }: { readonly frame: Frame }): ReactNode {
  const { step, made } = frame;
  return (
    <div className="shown-step">
      <span>{step.words}</span>
      <ol>
        {runsOf(step).map(({ action, start, count }) => (
          <li key={start} data-lit={made > start && made <= start + count}>
            <kbd className="with-keyboard">{KEYS[action]?.[0]}</kbd> {KEYS[action]?.[1]}
            {count > 1 && ` × ${count}`}
          </li>
        ))}
      </ol>
    </div>
  );
}
