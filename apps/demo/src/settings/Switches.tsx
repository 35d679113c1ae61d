import type { ReactNode } from 'react';
import { Switch } from '../ui/fields';
import type { FieldsProps } from './field-props';
import { hasEffect, type SettingName, type Settings } from './settings';

type FlagName = {
  [Name in SettingName]: Settings[Name] extends boolean ? Name : never;
}[SettingName];

interface SwitchesProps extends FieldsProps {
  readonly labels: Partial<Record<FlagName, string>>;
}

/** A switch for each of the labelled settings that has an effect. */
export function Switches({ labels, settings, onChange }: SwitchesProps): ReactNode {
  const names = (Object.keys(labels) as FlagName[]).filter((name) => hasEffect(settings, name));
  if (!names.length) return null;
  return (
    <div className="switches">
      {names.map((name) => (
        <Switch
          key={name}
          label={labels[name] ?? name}
          value={settings[name]}
          onChange={(isOn) => onChange({ [name]: isOn })}
        />
      ))}
    </div>
  );
}
