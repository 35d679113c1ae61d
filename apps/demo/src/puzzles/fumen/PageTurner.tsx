import { type ReactNode, useEffect, useEffectEvent } from 'react';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface PageTurnerProps {
  readonly pageNumber: number;
  readonly count: number;
  onTurn(pageNumber: number): void;
}

/** Buttons and a slider. The left and right arrows turn pages too, wherever the focus is. */
export function PageTurner({ pageNumber, count, onTurn }: PageTurnerProps): ReactNode {
  const canStep = (step: number) => pageNumber + step >= 1 && pageNumber + step <= count;

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
    const step = STEPS[key];
    const isInField = target instanceof Element && target.matches('input, textarea');
    if (!step || isInField || ctrlKey || metaKey || altKey || shiftKey) return;
    if (canStep(step)) onTurn(pageNumber + step);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const stepButton = (step: number, name: string, face: string) => (
    <button
      type="button"
      className="button"
      aria-label={name}
      aria-disabled={!canStep(step)}
      onClick={() => canStep(step) && onTurn(pageNumber + step)}
    >
      {face}
    </button>
  );
  return (
    <div className="page-turner">
      {stepButton(-1, 'Previous page', '←')}
      <input
        type="range"
        aria-label="Page"
        min={1}
        max={count}
        value={pageNumber}
        onChange={({ target }) => onTurn(target.valueAsNumber)}
      />
      {stepButton(1, 'Next page', '→')}
    </div>
  );
}
