// Usage: npm run build
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import * as tsup from 'tsup';
import * as vite from 'vite';
import { buildElement } from './build-element.ts';
import { ENTRIES, FOLDERS, LIBRARIES, manifestOf, withGitNames } from './packages.ts';
import { fromRoot } from './paths.ts';

const EXTENSIONS = { es: '.js', cjs: '.cjs' };

const sourceOf = (folder: string): string => fromRoot('packages', folder, 'src');
const distOf = (folder: string): string => fromRoot('packages', folder, 'dist');

/** Source files by the name that they get in `dist`. */
function entriesOf(folder: string): Record<string, string> {
  const own = ENTRIES.filter((entry) => entry.folder === folder);
  return Object.fromEntries(own.map(({ name, source }) => [name, source]));
}

function externalsOf(folder: string): RegExp[] {
  const { dependencies, peerDependencies } = manifestOf(folder);
  const names = Object.keys({ ...dependencies, ...peerDependencies });
  return [/^node:/, ...names.map((name) => new RegExp(`^${name}($|/)`))];
}

/**
 * Gathers every sheet that the code imports into `styles.css`, and lets an app's bundler drop them
 * from the code by defining `MINOFALL_UNSTYLED`.
 */
function sheets(): vite.Plugin {
  const texts = new Map<string, string>();
  return {
    name: 'sheets',
    enforce: 'post',
    transform(code, id) {
      if (!id.endsWith('.css?inline')) return null;
      const literal = code.replace('export default', '');
      texts.set(id, JSON.parse(literal));
      return `export default typeof MINOFALL_UNSTYLED !== 'undefined' && MINOFALL_UNSTYLED ? '' : ${literal}`;
    },
    generateBundle({ format }) {
      const source = [...texts.keys()]
        .sort()
        .map((id) => texts.get(id))
        .join('');
      if (source && format === 'es')
        this.emitFile({ type: 'asset', fileName: 'styles.css', source });
    },
  };
}

/**
 * Each source file stays a file of its own. An app's bundler then has one copy of each, and can
 * leave out or load later whatever the app does not use at first.
 */
async function buildCode(folder: string, format: keyof typeof EXTENSIONS): Promise<void> {
  // A command is run and never imported, so it needs neither CommonJS nor types.
  const hasCommand = format === 'es' && !!manifestOf(folder).bin;
  const command = hasCommand && { cli: join(sourceOf(folder), 'cli.ts') };
  await vite.build({
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    plugins: [sheets()],
    json: { namedExports: false, stringify: false },
    oxc: { jsx: { development: false } },
    build: {
      outDir: distOf(folder),
      emptyOutDir: false,
      target: 'es2022',
      minify: false,
      // Leaves modern CSS as it is written.
      cssMinify: 'esbuild',
      cssTarget: 'esnext',
      lib: { entry: { ...entriesOf(folder), ...command }, formats: [format] },
      rolldownOptions: {
        external: externalsOf(folder),
        // Inlining would leave imports behind that an app's bundler warns about.
        optimization: { inlineConst: false },
        output: {
          preserveModules: true,
          preserveModulesRoot: sourceOf(folder),
          // Some bundler plugins would take a file named `*.css.js` for one of their own.
          entryFileNames: ({ name }) => name.replace(/\.css.*/, '-css') + EXTENSIONS[format],
          // The CommonJS build never loads an ES module.
          dynamicImportInCjs: false,
          strict: format === 'cjs',
        },
        // 'use client' is kept, which a test of the tarball checks.
        checks: { moduleLevelDirective: false },
      },
    },
  });
}

function buildTypes(folder: string): Promise<void> {
  return tsup.build({
    config: false,
    silent: true,
    entry: entriesOf(folder),
    outDir: distOf(folder),
    tsconfig: fromRoot('tsconfig.json'),
    format: ['esm', 'cjs'],
    dts: { only: true },
    external: [...externalsOf(folder), /\.css\?inline$/],
  });
}

/** An install from git gets the root package alone, so that holds a copy of every build. */
async function copyToRootPackage(folder: string): Promise<void> {
  for (const file of await readdir(distOf(folder), { recursive: true, withFileTypes: true })) {
    if (!file.isFile()) continue;
    const from = join(file.parentPath, file.name);
    const to = fromRoot('dist', folder, relative(distOf(folder), from));
    const text = await readFile(from, 'utf8');
    await mkdir(dirname(to), { recursive: true });
    await writeFile(to, withGitNames(text));
  }
}

for (const folder of [fromRoot('dist'), ...FOLDERS.map(distOf)]) {
  await rm(folder, { recursive: true, force: true });
}
await Promise.all([
  ...LIBRARIES.flatMap((folder) => [
    buildCode(folder, 'es'),
    buildCode(folder, 'cjs'),
    buildTypes(folder),
  ]),
  buildElement(),
]);
await cp(join(sourceOf('react'), 'languages/translations'), join(distOf('react'), 'translations'), {
  recursive: true,
});
await Promise.all(FOLDERS.map(copyToRootPackage));
