import {
  type ComponentPropsWithoutRef,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
} from 'react';
import { useScope } from '../parts/scope';
import { focusedNear, focusQuietly } from '../runtime/dom';

interface CardProps {
  readonly screen: 'start' | 'pause' | 'name' | 'result' | 'scores';
  readonly title: string;
  readonly children?: ReactNode;
}

/** One screen. It takes focus only from its own game, and never from the page. */
export function Card({ screen, title, children }: CardProps): ReactNode {
  const scope = useScope();
  const ref = useRef<HTMLDivElement>(null);
  const focusedFor = useRef<string>(undefined);
  useEffect(() => {
    // StrictMode and `<Activity>` run this again for the same screen, which must leave focus alone.
    if (focusedFor.current === screen) return;
    focusedFor.current = screen;
    const root = scope.root.current;
    // The game may have started since this screen was rendered.
    if (!scope.seat.view.get().screen) return;
    if (!root?.ownerDocument.hasFocus() || focusedNear(root) !== root) return;
    focusQuietly(ref.current?.querySelector<HTMLElement>('[type=text],.minofall-primary'));
  }, [scope, screen]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form
    <div ref={ref} className="minofall-card" role="group" aria-label={title} data-screen={screen}>
      <div className="minofall-title">{title}</div>
      {children}
    </div>
  );
}

/** Props for a field. It belongs to no form of the host, and Enter in it does `submit`. */
export function fieldProps(submit: () => void): ComponentPropsWithoutRef<'input'> {
  return {
    form: '',
    onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
      event.preventDefault();
      if (!event.repeat) submit();
    },
  };
}
