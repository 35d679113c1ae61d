// Usage: npm run build
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'tsup';
import engine from '../../packages/engine/tsup.config.ts';
import react from '../../packages/react/tsup.config.ts';
import { fromRoot } from '../paths.ts';

/** An install from git gets the root package alone, so that holds a copy of both builds. */
async function copyToRootPackage(folder: string): Promise<void> {
  const from = fromRoot('packages', folder, 'dist');
  const to = fromRoot('dist', folder);
  await mkdir(to, { recursive: true });
  for (const name of await readdir(from)) {
    const text = await readFile(`${from}/${name}`, 'utf8');
    await writeFile(`${to}/${name}`, text.replaceAll('@minofall/engine', 'minofall/engine'));
  }
}

for (const folder of ['dist', 'packages/engine/dist', 'packages/react/dist']) {
  await rm(fromRoot(folder), { recursive: true, force: true });
}
await Promise.all([engine, ...react].map((options) => build(options)));
await Promise.all(['engine', 'react'].map(copyToRootPackage));
