import type { Settings } from './settings';

export interface FieldsProps {
  readonly settings: Settings;
  onChange(changes: Partial<Settings>): void;
}
