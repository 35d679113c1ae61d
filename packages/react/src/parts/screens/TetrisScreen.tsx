import { type ComponentPropsWithoutRef, useId, useImperativeHandle } from 'react';
import { definePart } from '../part';
import { passOnFocus } from '../readable';
import screenCss from './screens.css?inline';
import { useScreen } from './use-screen';

/** The props of `<TetrisScreen>` and of the built-in screens. */
export interface TetrisScreenProps extends ComponentPropsWithoutRef<'div'> {
  /** Its heading, and its name for screen readers. */
  title?: string | undefined;
}

/** The card of a screen. When it appears, it takes focus if the game has it. */
export const TetrisScreen = /* @__PURE__ */ definePart<HTMLDivElement, TetrisScreenProps>(
  'TetrisScreen',
  'minofall-card',
  [screenCss],
  ({ title, children, ref, ...props }) => {
    const screen = useScreen();
    const ownId = useId();
    const titleId = useId();
    const id = props.id ?? ownId;
    useImperativeHandle(ref, () => screen.ref.current as HTMLDivElement, [screen.ref]);
    return (
      // biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form
      <div
        role="group"
        aria-labelledby={title ? titleId : undefined}
        // Its text describes it, so a screen reader reads that as focus comes in. An `aria-label`
        // would take the place of that text.
        aria-describedby={id}
        tabIndex={-1}
        onMouseUp={passOnFocus}
        {...screen}
        {...props}
        id={id}
      >
        {title && (
          <div id={titleId} className="minofall-title">
            {title}
          </div>
        )}
        {children}
      </div>
    );
  },
);
