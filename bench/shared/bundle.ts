import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

export const BENCH_FOLDER: string = fileURLToPath(new URL('..', import.meta.url));

/** Bundles a module, given as source text, as an app's build would. Gives the file's path. */
export async function bundle(name: string, source: string): Promise<string> {
  const outfile = `${BENCH_FOLDER}.cache/${name}.mjs`;
  await build({
    stdin: { contents: source, resolveDir: BENCH_FOLDER },
    // Its `paths` lead our package names to the sources.
    tsconfig: `${BENCH_FOLDER}../tsconfig.json`,
    bundle: true,
    external: ['node:*'],
    format: 'esm',
    target: 'es2022',
    outfile,
  });
  return outfile;
}

export async function importBundled<Module>(name: string, source: string): Promise<Module> {
  return import(pathToFileURL(await bundle(name, source)).href);
}
