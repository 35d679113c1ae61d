import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FOLDERS } from '../../scripts/packages.ts';
import { fromRoot } from '../../scripts/paths.ts';
import { run } from './run.ts';

/** The folder of each package, by its name. */
export const PACKAGES: Record<string, string> = {
  ...Object.fromEntries(FOLDERS.map((name) => [`@minofall/${name}`, fromRoot('packages', name)])),
  minofall: fromRoot(),
};

/** A path in this run's own folder, outside the repository. */
export function inScratch(name: string): string {
  return join(process.env.MINOFALL_SCRATCH ?? '', name);
}

export function tarballOf(name: string): string {
  const { version } = JSON.parse(readFileSync(join(PACKAGES[name], 'package.json'), 'utf8'));
  return inScratch(`${name.replace('@minofall/', 'minofall-')}-${version}.tgz`);
}

export default function packAll(): () => void {
  if (!existsSync(fromRoot('dist'))) throw new Error('Run `npm run build` first.');
  const scratch = mkdtempSync(join(tmpdir(), 'minofall-package-'));
  process.env.MINOFALL_SCRATCH = scratch;
  run('tsx scripts/tarballs.ts', fromRoot(), { INIT_CWD: scratch });
  run(`npm pack --ignore-scripts --silent "${PACKAGES.minofall}"`, scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
