import { useErrorBoundary } from 'preact/hooks';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';

interface LastThatWorkedProps {
  /** It is missing while its code loads. */
  readonly children: ReactElement | undefined;
  /** Reports an error, and gives the words to show if nothing has worked. */
  onError(error: unknown): string;
}

/** Keeps a game that is in play through a change that cannot work, or whose code is not here yet. */
export function LastThatWorked({ children, onError }: LastThatWorkedProps): ReactNode {
  const [failures] = useState(() => new WeakMap<ReactElement, string>());
  const lastGood = useRef<ReactElement>(undefined);
  const candidates = [children, lastGood.current].filter((each) => !!each);
  const shown = candidates.find((each) => !failures.has(each));

  useErrorBoundary((error) => {
    if (shown && !failures.has(shown)) failures.set(shown, onError(error));
  });
  // The game applies its props in an effect, which can throw too, and which runs before this one.
  useEffect(() => {
    if (shown && !failures.has(shown)) lastGood.current = shown;
  });

  if (shown) return shown;
  // The frame has the game's size, so the page does not move when that arrives.
  if (!candidates[0]) return <div className="minofall-frame" />;
  return (
    <div
      className="minofall minofall-frame error"
      data-minofall-theme="system"
      role="alert"
      lang="en"
      dir="ltr"
    >
      {failures.get(candidates[0])}
    </div>
  );
}
