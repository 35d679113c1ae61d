import type { ComponentPropsWithoutRef } from 'react';
import buttonCss from '../buttons.css?inline';
import { definePart } from '../part';
import { useTetrisControls } from '../scope';
import choiceCss from './choice.css?inline';
import { Field } from './Field';
import type { TetrisChoice } from './use-menu';

/** One `choice` of `useTetrisMenu`: a switch, a slider or a row of words, as its values suit. */
export const TetrisChoiceField = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'> & { readonly choice: TetrisChoice | undefined }
>('TetrisChoiceField', 'minofall-field', [choiceCss, buttonCss], ({ choice, ...props }) => {
  const { start } = useTetrisControls();
  if (!choice) return null;
  return (
    <div {...props}>
      <Field key={choice.name} {...choice} onEnter={start} />
    </div>
  );
});
