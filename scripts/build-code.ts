// Builds the JavaScript of the packages, with Vite.
import * as vite from 'vite';
import { distOf, entriesOf, externalsOf, manifestOf, sourceOf } from './packages.ts';
import { sheets } from './sheets-plugin.ts';
import { sourceAliases } from './source-aliases.ts';

const EXTENSIONS = { es: '.js', cjs: '.cjs' };

const SHARED: vite.InlineConfig = {
  configFile: false,
  logLevel: 'warn',
  mode: 'production',
  oxc: { jsx: { development: false } },
  build: {
    emptyOutDir: false,
    target: 'es2022',
    // Vite warns that it may drop 'use client'. A test of the tarballs checks that it is kept.
    rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } },
  },
};

async function build(config: vite.InlineConfig): Promise<void> {
  await vite.build(vite.mergeConfig(SHARED, config));
}

/**
 * Each source file stays a file of its own. An app's bundler then has one copy of each, and can
 * leave out or load later whatever the app does not use at first.
 */
export function buildLibrary(folder: string, format: keyof typeof EXTENSIONS): Promise<void> {
  // A command is run and never imported, so it needs no CommonJS.
  const command = format === 'es' && manifestOf(folder).bin && { cli: sourceOf(folder, 'cli.ts') };
  return build({
    plugins: [sheets()],
    json: { namedExports: false, stringify: false },
    build: {
      outDir: distOf(folder),
      minify: false,
      lib: { entry: { ...entriesOf(folder), ...command }, formats: [format] },
      rolldownOptions: {
        external: externalsOf(folder),
        // Inlining would leave imports behind that an app's bundler warns about.
        optimization: { inlineConst: false },
        output: {
          preserveModules: true,
          preserveModulesRoot: sourceOf(folder),
          entryFileNames: `[name]${EXTENSIONS[format]}`,
          // The CommonJS build never loads an ES module.
          dynamicImportInCjs: false,
          strict: format === 'cjs',
        },
      },
    },
  });
}

/** The element needs no other package: its bundle holds the game, and Preact in React's place. */
export function bundleElement(outDir: string): Promise<void> {
  return build({
    resolve: {
      alias: {
        ...sourceAliases,
        'react/jsx-runtime': 'preact/compat/jsx-runtime',
        react: sourceOf('element', 'react.ts'),
      },
    },
    build: {
      outDir,
      // Leaves modern CSS as it is written.
      cssMinify: 'esbuild',
      cssTarget: 'esnext',
      license: { fileName: 'licenses.md' },
      lib: { entry: { minofall: sourceOf('element', 'index.ts') }, formats: ['es'] },
      rolldownOptions: {
        output: {
          minify: true,
          comments: false,
          // `minofall.js` only imports this file. If other files imported `minofall.js`, a page that
          // asks for `minofall.js?ver=2` would get a second Preact, whose hooks know no component.
          codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] },
        },
      },
    },
  });
}
