import { copyFile, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Options } from 'tsup';
import engine from '../../packages/engine/tsup.config.ts';
import { esModules as react } from '../../packages/react/tsup.config.ts';
import { fromRoot } from '../paths.ts';
import { shortName } from './source-map.ts';

/**
 * Builds the packages' ES modules into an app's `node_modules`, as they are published but with
 * source maps. Gives the names of all the source files in them.
 */
export async function installPackages(app: string): Promise<string[]> {
  const sources: string[] = [];
  for (const [name, { onSuccess: _, ...options }] of Object.entries<Options>({ engine, react })) {
    const folder = join(app, 'node_modules/@minofall', name);
    const outDir = join(folder, 'dist');
    await build({ ...options, outDir, format: 'esm', dts: false, sourcemap: true });
    await copyFile(fromRoot('packages', name, 'package.json'), join(folder, 'package.json'));
    for (const file of (await readdir(outDir)).filter((file) => file.endsWith('.map'))) {
      sources.push(...JSON.parse(await readFile(join(outDir, file), 'utf8')).sources);
    }
  }
  return sources.map(shortName);
}
