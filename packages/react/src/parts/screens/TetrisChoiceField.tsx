import type { ComponentPropsWithoutRef } from 'react';
import { definePart } from '../part';
import { useTetrisControls } from '../scope';
import { Field } from './Field';
import type { TetrisChoice } from './use-menu';

/** One `choice` of `useTetrisMenu`: a switch, a slider or a row of words, as its values suit. */
export const TetrisChoiceField = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'> & { readonly choice: TetrisChoice | undefined }
>('TetrisChoiceField', 'minofall-field', ({ choice, ...props }) => {
  const { start } = useTetrisControls();
  if (!choice) return null;
  return (
    <div {...props}>
      <Field choice={choice} onEnter={start} />
    </div>
  );
});
