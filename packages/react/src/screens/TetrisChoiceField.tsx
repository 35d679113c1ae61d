import { type ComponentPropsWithoutRef, type ReactNode, useId } from 'react';
import { definePart } from '../parts/part';
import { useTetrisControls } from '../parts/scope';
import { fieldProps } from './field-props';
import type { TetrisChoice } from './use-menu';

interface FieldProps {
  readonly choice: TetrisChoice;
}

function Switch({ choice: { label, value, choose } }: FieldProps): ReactNode {
  const field = fieldProps(useTetrisControls().start);
  return (
    <label className="minofall-choice">
      <span>{label}</span>
      <input type="checkbox" checked={!!value} onChange={() => choose(!value)} {...field} />
    </label>
  );
}

function Slider({ choice: { label, value, options, choose } }: FieldProps): ReactNode {
  const field = fieldProps(useTetrisControls().start);
  return (
    <label className="minofall-choice">
      <span>{label}</span>
      <input
        type="range"
        max={options.length - 1}
        value={options.findIndex((option) => option.value === value)}
        aria-valuetext={`${value}`}
        onChange={({ target }) => choose(options[target.valueAsNumber]?.value ?? value)}
        {...field}
      />
      <b aria-hidden="true">{value}</b>
    </label>
  );
}

function Words({ choice: { label, value, options, choose } }: FieldProps): ReactNode {
  const field = fieldProps(useTetrisControls().start);
  const group = useId();
  return (
    <div className="minofall-choice" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      {options.map((option) => (
        <label key={`${option.value}`} className="minofall-option">
          <input
            type="radio"
            name={group}
            checked={option.value === value}
            onChange={() => choose(option.value)}
            {...field}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}

/** One `choice` of `useTetrisMenu`: a switch, a slider or a row of words, as its values suit. */
export const TetrisChoiceField = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'> & { readonly choice: TetrisChoice | undefined }
>('TetrisChoiceField', 'minofall-field', ({ choice, ...props }) => {
  if (!choice) return null;
  const type = typeof choice.value;
  const Field = type === 'boolean' ? Switch : type === 'number' ? Slider : Words;
  return (
    <div {...props}>
      <Field choice={choice} />
    </div>
  );
});
