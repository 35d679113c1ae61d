import { Source } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

/** A file that a story's code imports, under the name to save it by. */
export function SourceFile({ name, code }: { name: string; code: string }): ReactNode {
  const isCss = name.endsWith('.css');
  const label = isCss ? `/* ${name} */` : `// ${name}`;
  return <Source code={`${label}\n${code}`} language={isCss ? 'css' : 'tsx'} dark />;
}
