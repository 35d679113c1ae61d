'use client';

import { useTheme } from 'next-themes';
import type { ReactNode } from 'react';

export function ThemeToggle(): ReactNode {
  const { resolvedTheme, setTheme } = useTheme();
  const toggle = (): void => setTheme(resolvedTheme === 'dark' ? 'light' : 'dark');
  return (
    <button type="button" className="button text-sm" onClick={toggle}>
      {/* The server does not know the theme, so CSS picks the text. */}
      <span className="dark:hidden">Dark mode</span>
      <span className="hidden dark:inline">Light mode</span>
    </button>
  );
}
