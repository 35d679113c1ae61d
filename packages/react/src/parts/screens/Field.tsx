import { type ReactNode, useId } from 'react';
import { fieldProps } from './field-props';
import type { TetrisChoice } from './use-menu';

export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  /** A switch needs none. */
  readonly options?: readonly { readonly value: Value; readonly label: string }[];
  choose(value: Value): void;
  onEnter?(): void;
}

/** A switch for a boolean, a slider for a number, and radio buttons for a string. */
export function Field<Value extends TetrisChoice['value']>(props: FieldProps<Value>): ReactNode {
  const { label, value, options = [], choose, onEnter } = props;
  const group = useId();
  const common = fieldProps(onEnter);

  if (typeof value === 'boolean') {
    const toggle = (): void => choose(!value as Value);
    return (
      <label className="minofall-choice">
        <span>{label}</span>
        <input type="checkbox" checked={value} onChange={toggle} {...common} />
      </label>
    );
  }

  if (typeof value === 'number') {
    const index = options.findIndex((option) => option.value === value);
    const text = options[index]?.label ?? `${value}`;
    return (
      <label className="minofall-choice">
        <span>{label}</span>
        <input
          type="range"
          max={options.length - 1}
          value={index}
          aria-valuetext={text}
          onChange={({ target }) => choose(options[target.valueAsNumber]?.value ?? value)}
          {...common}
        />
        <b aria-hidden="true" data-stops={options.map((option) => option.label).join('\n')}>
          {text}
        </b>
      </label>
    );
  }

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
            {...common}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
