import {
  type ComponentPropsWithoutRef,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
} from 'react';
import { useSession } from '../../hooks/use-view';
import { focusedNear, focusQuietly } from '../../session/dom';

interface CardProps {
  readonly screen: 'start' | 'pause' | 'name' | 'result' | 'scores';
  readonly title: string;
  readonly children?: ReactNode;
}

/** One screen. It takes focus only from its own game, and never from the page. */
export function Card({ screen, title, children }: CardProps): ReactNode {
  const session = useSession();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { root } = session;
    if (!root?.ownerDocument.hasFocus() || focusedNear(root) !== root) return;
    focusQuietly(ref.current?.querySelector<HTMLElement>('[type=text],.minofall-primary'));
  }, [session, screen]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form
    <div ref={ref} className="minofall-card" role="group" aria-label={title} data-screen={screen}>
      <div className="minofall-title">{title}</div>
      {children}
    </div>
  );
}

interface ButtonProps {
  readonly isPrimary?: boolean;
  readonly children: string;
  onClick(): void;
}

/** Leads to another screen. Safari focuses no clicked button, so the game takes focus itself. */
export function Button({ isPrimary, children, onClick }: ButtonProps): ReactNode {
  const session = useSession();
  return (
    <button
      type="button"
      className={isPrimary ? 'minofall-button minofall-primary' : 'minofall-button'}
      onClick={() => {
        focusQuietly(session.root);
        onClick();
      }}
    >
      {children}
    </button>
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
