// Usage, from an app's folder: npm --prefix ../minofall run tarballs
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from './paths.ts';

/**
 * pnpm and Yarn look for a dependency in the registry, even if the app has its tarball, but take a
 * peer from the app. The published package keeps the dependency, since Yarn installs no peers.
 */
function copyWithEngineAsPeer(folder: string): string {
  const copy = mkdtempSync(join(tmpdir(), 'minofall-'));
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  for (const name of [...manifest.files, 'README.md', 'LICENSE']) {
    cpSync(join(folder, name), join(copy, name), { recursive: true });
  }
  manifest.peerDependencies['@minofall/engine'] = manifest.dependencies['@minofall/engine'];
  delete manifest.dependencies['@minofall/engine'];
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
  return copy;
}

const engine = fromRoot('packages/engine');
const react = copyWithEngineAsPeer(fromRoot('packages/react'));

// The build is already done, and each package's `prepack` would do it again.
const { status } = spawnSync(`npm pack --ignore-scripts --loglevel=warn "${engine}" "${react}"`, {
  // npm runs a script in the repository, and keeps the caller's folder in this variable.
  cwd: process.env.INIT_CWD,
  shell: true,
  stdio: 'inherit',
});
rmSync(react, { recursive: true });
process.exitCode = status ?? 1;
