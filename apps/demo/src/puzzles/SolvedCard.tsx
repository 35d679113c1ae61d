import { TetrisMoment } from '@minofall/react';
import { type ReactNode, useId } from 'react';
import { navigate } from '../links/navigation';

/** What a solved puzzle says, and where it leads. */
export interface Reward {
  readonly heading: string;
  readonly text?: string;
  readonly next: { readonly name: string; readonly href: string };
}

function focusWithoutScrolling(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
}

export function SolvedCard({ heading, text, next }: Reward): ReactNode {
  const id = useId();
  return (
    <div className="solved-card">
      <div id={id}>
        <TetrisMoment>{heading}</TetrisMoment>
        {text && <p>{text}</p>}
      </div>
      <button
        ref={focusWithoutScrolling}
        type="button"
        className="button primary"
        aria-describedby={id}
        onClick={() => navigate(next.href)}
      >
        {next.name}
        <span className="with-keyboard" aria-hidden="true">
          <kbd>Enter</kbd>
        </span>
      </button>
    </div>
  );
}
