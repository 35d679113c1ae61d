import type { TetrisTheme } from '@minofall/react';
import type { ReactNode } from 'react';
import { Segments } from '../ui/fields';
import { THEMES } from './settings';

const NAMES = { system: 'System', light: 'Light', dark: 'Dark', terminal: 'Terminal' };

interface ThemeFieldProps {
  readonly value: TetrisTheme;
  onChange(theme: TetrisTheme): void;
}

export function ThemeField(props: ThemeFieldProps): ReactNode {
  return <Segments label="Theme" values={THEMES} nameOf={(theme) => NAMES[theme]} {...props} />;
}
