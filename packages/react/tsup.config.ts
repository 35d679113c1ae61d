import { readFile, writeFile } from 'node:fs/promises';
import type { Options } from 'tsup';
import { oneMainChunk } from '../../scripts/build/chunks.ts';
import { sharedOptions } from '../../scripts/build/options.ts';
import { bundleStyles, inlineStyles } from '../../scripts/build/styles.ts';
import { fromRoot } from '../../scripts/paths.ts';

const EXTERNAL = [/^react($|\/)/, /^@minofall\/engine/];

const inPackage = (path: string): string => fromRoot('packages/react', path);

const base: Options = {
  ...sharedOptions,
  entry: { index: inPackage('src/index.ts') },
  outDir: inPackage('dist'),
  tsconfig: fromRoot('tsconfig.json'),
  external: EXTERNAL,
};

/** Split at each `import()`, so that an app's bundler keeps those parts lazy. */
export const esModules: Options = {
  ...base,
  format: 'esm',
  // Large exports that `<Tetris>` does not use get files of their own, which only the index
  // imports. In the index itself, they would draw the lazy code that they share into a first load.
  entry: {
    ...base.entry,
    polish: inPackage('src/labels/polish.ts'),
    replay: inPackage('src/replay/TetrisReplay.tsx'),
  },
  esbuildPlugins: [inlineStyles, oneMainChunk(inPackage('src/Tetris.tsx'))],
  // Merges repeated imports and drops unused ones. It also drops the directive.
  treeshake: { moduleSideEffects: false },
  async onSuccess() {
    const index = inPackage('dist/index.js');
    await writeFile(index, `'use client';\n${await readFile(index, 'utf8')}`);
  },
};

/** One file that never loads an ES module. */
const commonJs: Options = {
  ...base,
  format: 'cjs',
  esbuildPlugins: [inlineStyles],
  esbuildOptions(options) {
    options.supported = { 'dynamic-import': false };
  },
  async onSuccess() {
    const styles = await bundleStyles(inPackage('src/styles/styles.css'));
    await writeFile(inPackage('dist/styles.css'), styles);
  },
};

const types: Options = { ...base, dts: { only: true }, external: [...EXTERNAL, /\.css\?inline$/] };

export default [esModules, commonJs, types] satisfies Options[];
