import { type ReactNode, useId } from 'react';
import { labelFor } from '../labels/labels';
import { useLabels, useTetrisControls } from '../parts/scope';
import { fieldProps } from './Card';

interface ChoiceProps<Value> {
  readonly name: string;
  readonly values: readonly Value[];
  readonly value: unknown;
  onPick(value: Value): void;
}

/** One option of the start screen: a switch, a slider or a row of words, as its values suit. */
export function Choice<Value>({ name, values, value, onPick }: ChoiceProps<Value>): ReactNode {
  const labels = useLabels();
  const group = useId();
  const field = fieldProps(useTetrisControls().start);
  const title = labelFor(labels, name);

  if (typeof value === 'boolean') {
    return (
      <label className="minofall-choice">
        <span>{title}</span>
        <input
          type="checkbox"
          checked={value}
          onChange={() => onPick(!value as Value)}
          {...field}
        />
      </label>
    );
  }
  if (typeof value === 'number') {
    return (
      <label className="minofall-choice">
        <span>{title}</span>
        <input
          type="range"
          max={values.length - 1}
          value={values.indexOf(value as Value)}
          aria-valuetext={`${value}`}
          onChange={({ target }) => onPick(values[target.valueAsNumber] as Value)}
          {...field}
        />
        <b aria-hidden="true">{value}</b>
      </label>
    );
  }
  return (
    <div className="minofall-choice" role="radiogroup" aria-label={title}>
      <span>{title}</span>
      {values.map((other) => (
        <label key={`${other}`} className="minofall-option">
          <input
            type="radio"
            name={group}
            checked={other === value}
            onChange={() => onPick(other)}
            {...field}
          />
          <span>{labelFor(labels, other)}</span>
        </label>
      ))}
    </div>
  );
}
