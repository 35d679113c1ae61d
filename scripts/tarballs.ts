// Usage, from an app's folder: npm --prefix ../minofall run tarballs
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FOLDERS, manifestOf } from './packages.ts';
import { fromRoot } from './paths.ts';

/**
 * pnpm and Yarn look for a dependency in the registry, even if the app has its tarball, but take a
 * peer from the app. A published package keeps the dependency, since Yarn installs no peers.
 */
function copyWithEngineAsPeer(folder: string, copy: string): void {
  const manifest = manifestOf(folder);
  for (const name of [...manifest.files, 'README.md', 'LICENSE']) {
    cpSync(fromRoot('packages', folder, name), join(copy, name), { recursive: true });
  }
  const { '@minofall/engine': engine, ...dependencies } = manifest.dependencies ?? {};
  const peerDependencies = { ...manifest.peerDependencies, '@minofall/engine': engine };
  const packed = engine ? { ...manifest, dependencies, peerDependencies } : manifest;
  writeFileSync(join(copy, 'package.json'), JSON.stringify(packed, null, 2));
}

const copies = mkdtempSync(join(tmpdir(), 'minofall-'));
for (const folder of FOLDERS) copyWithEngineAsPeer(folder, join(copies, folder));
const paths = FOLDERS.map((folder) => `"${join(copies, folder)}"`).join(' ');

// The build is already done, and each package's `prepack` would do it again.
const { status } = spawnSync(`npm pack --ignore-scripts --loglevel=warn ${paths}`, {
  // npm runs a script in the repository, and keeps the caller's folder in this variable.
  cwd: process.env.INIT_CWD,
  shell: true,
  stdio: 'inherit',
});
rmSync(copies, { recursive: true });
process.exitCode = status ?? 1;
