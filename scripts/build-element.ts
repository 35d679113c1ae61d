// Builds `@minofall/element`, which needs no other package: it holds the game, Preact and its types.
import { readFile, writeFile } from 'node:fs/promises';
import * as tsup from 'tsup';
import * as vite from 'vite';
import { describeElements } from './element-manifest.ts';
import { fromRoot } from './paths.ts';
import { sourceAliases } from './source-aliases.ts';

const inPackage = (path: string): string => fromRoot('packages/element', path);

export async function bundleElement(outDir: string): Promise<void> {
  await vite.build({
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    oxc: { jsx: { development: false } },
    resolve: {
      alias: {
        ...sourceAliases,
        'react/jsx-runtime': 'preact/compat/jsx-runtime',
        react: inPackage('src/react.ts'),
      },
    },
    build: {
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      // Leaves modern CSS as it is written.
      cssMinify: 'esbuild',
      cssTarget: 'esnext',
      license: { fileName: 'licenses.md' },
      lib: { entry: { minofall: inPackage('src/index.ts') }, formats: ['es'] },
      rolldownOptions: {
        output: {
          minify: true,
          comments: false,
          // `minofall.js` only imports this file. If other files imported `minofall.js`, a page that
          // asks for `minofall.js?ver=2` would get a second Preact, whose hooks know no component.
          codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] },
        },
        checks: { moduleLevelDirective: false, bundlerTimings: false },
      },
    },
  });
}

async function buildTypes(): Promise<void> {
  await tsup.build({
    config: false,
    silent: true,
    entry: { minofall: inPackage('src/types.ts') },
    outDir: inPackage('dist'),
    tsconfig: fromRoot('tsconfig.json'),
    format: 'esm',
    dts: { only: true },
    external: ['react', /\.css\?inline$/],
  });
  // Only props that the element leaves out have this type, so its users need not install React's.
  const path = inPackage('dist/minofall.d.ts');
  const types = await readFile(path, 'utf8');
  await writeFile(
    path,
    types.replace("import { ReactNode } from 'react';", 'type ReactNode = never;'),
  );
  await writeFile(
    inPackage('dist/custom-elements.json'),
    JSON.stringify(describeElements(path), null, 2),
  );
}

export async function buildElement(): Promise<void> {
  await Promise.all([bundleElement(inPackage('dist')), buildTypes()]);
}
