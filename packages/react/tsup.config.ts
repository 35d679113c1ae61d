import { writeFile } from 'node:fs/promises';
import type { Options } from 'tsup';
import { packageOptions } from '../../scripts/build/options.ts';
import { bundleStyles, inlineStyles } from '../../scripts/build/styles.ts';
import { fromRoot } from '../../scripts/paths.ts';

export default {
  ...packageOptions('react', { index: 'index.ts' }),
  tsconfig: fromRoot('tsconfig.json'),
  external: [/^react($|\/)/, /^@minofall\/engine/],
  esbuildPlugins: [inlineStyles],
  // ES modules are split at each `import()`. CommonJS is one file that never loads an ES module.
  esbuildOptions(options, { format }) {
    options.supported = { 'dynamic-import': format === 'esm' };
  },
  async onSuccess() {
    const styles = await bundleStyles(fromRoot('packages/react/src/styles/styles.css'));
    await writeFile(fromRoot('packages/react/dist/styles.css'), styles);
  },
} satisfies Options;
