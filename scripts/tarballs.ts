// Usage, from an app's folder: npm --prefix ../minofall run tarballs
import { spawnSync } from 'node:child_process';
import { fromRoot } from './paths.ts';

const folders = ['engine', 'react'].map((name) => `"${fromRoot('packages', name)}"`).join(' ');

// The build is already done, and each package's `prepack` would do it again.
const { status } = spawnSync(`npm pack --ignore-scripts --loglevel=warn ${folders}`, {
  // npm runs a script in the repository, and keeps the caller's folder in this variable.
  cwd: process.env.INIT_CWD,
  shell: true,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
