import type { ReactNode } from 'react';
import type { TetrisLooks } from '../runtime/options';

interface StyleSheetProps {
  readonly css: string;
  readonly looks: Pick<TetrisLooks, 'unstyled' | 'layer' | 'nonce'>;
}

export function StyleSheet({ css, looks: { unstyled, layer, nonce } }: StyleSheetProps): ReactNode {
  if (unstyled) return null;
  return (
    // React 18 would escape the text of a style element. Browsers hide its nonce once read.
    <style
      nonce={nonce}
      dangerouslySetInnerHTML={{ __html: layer ? `@layer ${layer}{${css}}` : css }}
      suppressHydrationWarning
    />
  );
}
