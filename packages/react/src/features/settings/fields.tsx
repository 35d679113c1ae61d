// The controls of the settings screen. Enter in them does nothing, unlike on the start screen.
import type { ReactNode } from 'react';
import { Field } from '../../parts/screens/Field';

interface SettingProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends SettingProps<Value> {
  readonly values: readonly Value[];
  nameOf(value: Value): string;
}

function Choice<Value extends string | number | boolean>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, values, nameOf, onChange } = props;
  const options = values.map((value) => ({ value, label: nameOf(value) }));
  const choice = { label, value, options, choose: (value: unknown) => onChange(value as Value) };
  return (
    <div className="minofall-row minofall-setting">
      <Field choice={choice} onEnter={() => {}} />
    </div>
  );
}

export function Switch(props: SettingProps<boolean>): ReactNode {
  return <Choice {...props} values={[]} nameOf={String} />;
}

export const RadioGroup = Choice<string>;

/** The value in force is always one of its stops, wherever it came from. */
export function Slider(props: ChoiceProps<number>): ReactNode {
  const values = [...new Set([...props.values, props.value])].sort((one, other) => one - other);
  return <Choice {...props} values={values} />;
}

/** Whole numbers from `first` to `last`. */
export function steps(first: number, last: number, step: number): number[] {
  return Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
}
