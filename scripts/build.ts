// Usage: npm run build
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { buildLibrary, bundleElement } from './build-code.ts';
import { buildTypes } from './build-types.ts';
import { distOf, FOLDERS, LIBRARIES, sourceOf, withGitNames } from './packages.ts';
import { fromRoot } from './paths.ts';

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

for (const dist of [fromRoot('dist'), ...FOLDERS.map((folder) => distOf(folder))]) {
  await rm(dist, { recursive: true, force: true });
}
await Promise.all([
  buildTypes(),
  ...LIBRARIES.flatMap((folder) => [buildLibrary(folder, 'es'), buildLibrary(folder, 'cjs')]),
  bundleElement(distOf('element')),
]);
await cp(sourceOf('react', 'languages/translations'), distOf('react', 'translations'), {
  recursive: true,
});
await Promise.all(FOLDERS.map(copyToRootPackage));
