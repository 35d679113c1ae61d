import { type ReactNode, useLayoutEffect } from 'react';
import { useTheme } from './theme';

const BACKGROUNDS = { light: '#f3efe7', dark: '#171a26', terminal: '#000' };

/** Gives the theme to the page, and its colour to the browser's own bars. */
export function PageTheme(): ReactNode {
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (['light', 'dark'] as const).map((scheme) => (
    <meta
      key={scheme}
      name="theme-color"
      media={`(prefers-color-scheme: ${scheme})`}
      content={BACKGROUNDS[theme === 'system' ? scheme : theme]}
    />
  ));
}
