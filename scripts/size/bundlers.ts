import { readFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

/** One minified file of an app's build. */
export interface Chunk {
  readonly name: string;
  readonly code: string;
  readonly map: string | undefined;
  readonly isEntry: boolean;
  /** The names of the chunks that must load before it runs. */
  readonly imports: readonly string[];
}

const EXTERNAL = ['react', 'react/jsx-runtime'];

async function withEsbuild(entry: string): Promise<Chunk[]> {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: dirname(entry),
    entryPoints: [entry],
    outdir: 'out',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    external: EXTERNAL,
    sourcemap: 'external',
    metafile: true,
    write: false,
  });
  const texts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  return Object.entries(metafile.outputs)
    .filter(([path]) => path.endsWith('.js'))
    .map(([path, { entryPoint, imports }]) => ({
      name: path,
      code: texts.get(basename(path)) ?? '',
      map: texts.get(`${basename(path)}.map`),
      isEntry: entryPoint === basename(entry),
      imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
    }));
}

/** Vite does not read the source maps of installed packages by itself. */
const packageMaps: vite.Plugin = {
  name: 'package-maps',
  async load(path) {
    if (!path.includes('/@minofall/')) return null;
    return { code: await readFile(path, 'utf8'), map: await readFile(`${path}.map`, 'utf8') };
  },
};

async function withVite(entry: string): Promise<Chunk[]> {
  const result = await vite.build({
    root: dirname(entry),
    configFile: false,
    logLevel: 'error',
    plugins: [packageMaps],
    build: {
      write: false,
      sourcemap: 'hidden',
      rolldownOptions: { input: entry, external: EXTERNAL },
    },
  });
  return (result as vite.Rolldown.RolldownOutput).output
    .filter((file) => file.type === 'chunk')
    .map(({ fileName, code, map, isEntry, imports }) => ({
      name: fileName,
      code,
      map: map?.toString(),
      isEntry,
      imports,
    }));
}

export const BUNDLERS: Record<string, (entry: string) => Promise<Chunk[]>> = {
  esbuild: withEsbuild,
  Vite: withVite,
};

/** The entry, and every chunk that it imports other than by `import()`. */
export function firstLoad(chunks: readonly Chunk[]): Chunk[] {
  const loaded = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.name)) loaded.add(chunk);
  }
  return [...loaded];
}
