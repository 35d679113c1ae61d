// Usage: npm run build
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import * as tsup from 'tsup';
import * as vite from 'vite';
import { fromRoot } from './paths.ts';

interface Package {
  readonly folder: string;
  /** Source files by the name that they get in `dist`. */
  readonly entries: Readonly<Record<string, string>>;
}

const PACKAGES: readonly Package[] = [
  {
    folder: 'engine',
    entries: {
      index: 'index.ts',
      bot: 'bot/index.ts',
      'bot-worker': 'bot/worker/index.ts',
      replay: 'replay/index.ts',
      match: 'match/index.ts',
      variants: 'variants/index.ts',
      internal: 'internal/index.ts',
    },
  },
  {
    folder: 'react',
    entries: { index: 'index.ts', features: 'features/index.ts', languages: 'languages/index.ts' },
  },
];

const EXTERNAL = [/^react($|\/)/, /^@minofall\/engine/];

const sourceOf = (folder: string): string => fromRoot('packages', folder, 'src');
const distOf = (folder: string): string => fromRoot('packages', folder, 'dist');

function entriesOf({ folder, entries }: Package): Record<string, string> {
  const paths = Object.entries(entries).map(([name, path]) => [name, join(sourceOf(folder), path)]);
  return Object.fromEntries(paths);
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
    generateBundle() {
      const source = [...texts.keys()]
        .sort()
        .map((id) => texts.get(id))
        .join('');
      if (source) this.emitFile({ type: 'asset', fileName: 'styles.css', source });
    },
  };
}

/**
 * Each source file stays a file of its own. An app's bundler then has one copy of each, and can
 * leave out or load later whatever the app does not use at first.
 */
async function buildCode(each: Package): Promise<void> {
  const output = (format: 'es' | 'cjs', extension: string): vite.Rolldown.OutputOptions => ({
    format,
    preserveModules: true,
    preserveModulesRoot: sourceOf(each.folder),
    // Some bundler plugins would take a file named `*.css.js` for one of their own.
    entryFileNames: ({ name }) => name.replace(/\.css.*/, '-css') + extension,
    // The CommonJS build never loads an ES module.
    dynamicImportInCjs: false,
    strict: format === 'cjs',
  });
  await vite.build({
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    plugins: [sheets()],
    json: { namedExports: false, stringify: false },
    oxc: { jsx: { development: false } },
    build: {
      outDir: distOf(each.folder),
      emptyOutDir: false,
      target: 'es2022',
      minify: false,
      // Leaves modern CSS as it is written.
      cssMinify: 'esbuild',
      cssTarget: 'esnext',
      lib: { entry: entriesOf(each) },
      rolldownOptions: {
        external: EXTERNAL,
        // Inlining would leave imports behind that an app's bundler warns about.
        optimization: { inlineConst: false },
        output: [output('es', '.js'), output('cjs', '.cjs')],
        // 'use client' is kept, which a test of the tarball checks.
        checks: { moduleLevelDirective: false },
      },
    },
  });
}

function buildTypes(each: Package): Promise<void> {
  return tsup.build({
    config: false,
    silent: true,
    entry: entriesOf(each),
    outDir: distOf(each.folder),
    tsconfig: fromRoot('tsconfig.json'),
    format: ['esm', 'cjs'],
    dts: { only: true },
    external: [...EXTERNAL, /\.css\?inline$/],
  });
}

/** An install from git gets the root package alone, so that holds a copy of both builds. */
async function copyToRootPackage({ folder }: Package): Promise<void> {
  for (const file of await readdir(distOf(folder), { recursive: true, withFileTypes: true })) {
    if (!file.isFile()) continue;
    const from = join(file.parentPath, file.name);
    const to = fromRoot('dist', folder, relative(distOf(folder), from));
    const text = await readFile(from, 'utf8');
    await mkdir(dirname(to), { recursive: true });
    await writeFile(to, text.replaceAll('@minofall/engine', 'minofall/engine'));
  }
}

for (const folder of [fromRoot('dist'), ...PACKAGES.map(({ folder }) => distOf(folder))]) {
  await rm(folder, { recursive: true, force: true });
}
await Promise.all(PACKAGES.flatMap((each) => [buildCode(each), buildTypes(each)]));
await Promise.all(PACKAGES.map(copyToRootPackage));
