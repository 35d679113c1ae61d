import { type ReactNode, useId } from 'react';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface SegmentsProps<Value> extends FieldProps<Value> {
  readonly values: readonly Value[];
  nameOf(value: Value): ReactNode;
}

/** Radio buttons, drawn as one bar. */
export function Segments<Value extends string>(props: SegmentsProps<Value>): ReactNode {
  const group = useId();
  return (
    <div className="field" role="radiogroup" aria-labelledby={group}>
      <span id={group}>{props.label}</span>
      <div className="segments">
        {props.values.map((value) => (
          <label key={value} className="option">
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.nameOf(value)}
          </label>
        ))}
      </div>
    </div>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly unit?: string;
}

export function Slider({ label, unit, onChange, ...range }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="slider">
        <input
          id={id}
          type="range"
          {...range}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
        <b aria-hidden="true">
          {range.value}
          {unit}
        </b>
      </div>
    </div>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="switch">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
