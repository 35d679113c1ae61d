import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fromRoot } from '../../scripts/paths.ts';
import { run } from './run.ts';

export const PACKAGES = {
  '@minofall/engine': fromRoot('packages/engine'),
  '@minofall/react': fromRoot('packages/react'),
  minofall: fromRoot(),
};

export type PackageName = keyof typeof PACKAGES;

/** A path in this run's own folder, outside the repository. */
export function inScratch(name: string): string {
  return join(process.env.MINOFALL_SCRATCH ?? '', name);
}

export function tarballOf(name: PackageName): string {
  return inScratch(`${basename(name)}.tgz`);
}

export default function packAll(): () => void {
  if (!existsSync(fromRoot('dist'))) throw new Error('Run `npm run build` first.');
  const scratch = mkdtempSync(join(tmpdir(), 'minofall-package-'));
  process.env.MINOFALL_SCRATCH = scratch;
  for (const [name, folder] of Object.entries(PACKAGES)) {
    const output = run(`npm pack --ignore-scripts --silent "${folder}"`, scratch);
    renameSync(join(scratch, output), tarballOf(name as PackageName));
  }
  return () => rmSync(scratch, { recursive: true, force: true });
}
