import { type MouseEvent, type ReactNode, useId } from 'react';

interface MenuProps {
  /** The button's name for a screen reader. It must hold the words that `face` shows. */
  readonly label: string;
  /** What the button shows. */
  readonly face: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

function closeAtLink({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if ((target as Element).closest('a')) currentTarget.hidePopover();
}

/** A button of the header, and the panel that it opens. A link in the panel closes it. */
export function Menu({ label, face, className = '', children }: MenuProps): ReactNode {
  const id = useId();
  return (
    <div className={`menu ${className}`}>
      <button type="button" className="bar-button" aria-label={label} popoverTarget={id}>
        {face}
      </button>
      {/* biome-ignore lint/a11y: it only hears the clicks of its links, which Enter makes too */}
      <div id={id} popover="auto" onClick={closeAtLink}>
        {children}
      </div>
    </div>
  );
}
