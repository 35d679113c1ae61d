import { type ReactNode, useId } from 'react';
import { fieldProps } from './field-props';
import type { TetrisChoice } from './use-menu';

interface FieldProps {
  readonly choice: Omit<TetrisChoice, 'name'>;
  onEnter(): void;
}

function Switch({ choice: { label, value, choose }, onEnter }: FieldProps): ReactNode {
  return (
    <label className="minofall-choice">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={!!value}
        onChange={() => choose(!value)}
        {...fieldProps(onEnter)}
      />
    </label>
  );
}

function Slider({ choice: { label, value, options, choose }, onEnter }: FieldProps): ReactNode {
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
        {...fieldProps(onEnter)}
      />
      <b aria-hidden="true">{text}</b>
    </label>
  );
}

function RadioGroup({ choice: { label, value, options, choose }, onEnter }: FieldProps): ReactNode {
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
            {...fieldProps(onEnter)}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}

/** A switch for a boolean, a slider for a number, and radio buttons for a string. */
export function Field(props: FieldProps): ReactNode {
  const type = typeof props.choice.value;
  const Kind = type === 'boolean' ? Switch : type === 'number' ? Slider : RadioGroup;
  return <Kind {...props} />;
}
