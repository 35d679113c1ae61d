// Installs the tarballs with each package manager, by the command that the manual prints for it.
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { FOLDERS, manifestOf } from '../../scripts/packages.ts';
import { tarballOf } from './pack.ts';
import { commandsIn } from './printed.ts';
import { run } from './run.ts';
import { copyApp } from './scratch-app.ts';

const MANAGERS = [
  { command: 'npm install', start: 'npm', node: 'node' },
  { command: 'pnpm add', start: 'npx --yes pnpm@10.34.11', node: 'node' },
  { command: 'yarn add', start: 'npx --yes yarn@1.22.22', node: 'node' },
  // Yarn 4 makes no `node_modules`, so only its own `node` finds the packages.
  { command: 'yarn add', start: 'npx --yes @yarnpkg/cli-dist@4.19.0' },
];

for (const { command, start, node = `${start} node` } of MANAGERS) {
  test(`${start.split(' ').at(-1)} installs both tarballs, with one engine`, () => {
    const app = copyApp('managers', { dependencies: { react: '19.3.1', 'react-dom': '19.3.1' } });
    for (const tarball of [tarballOf('@minofall/engine'), tarballOf('@minofall/react')]) {
      cpSync(tarball, join(app, basename(tarball)));
    }
    const lines = commandsIn('docs/install.md', command).split('\n');
    const install = lines.find((line) => line.startsWith(command));
    // Yarn 1 would take an earlier build with the same version from its cache.
    const settings = { YARN_CACHE_FOLDER: join(app, '../cache'), YARN_ENABLE_TELEMETRY: '0' };
    run(install.replace(/^\w+/, start), app, settings);
    expect(JSON.parse(run(`${node} check.js`, app))).toEqual({ engines: 1, isRendered: true });
  });
}

test('each published package names the others at their own version', () => {
  const { version } = manifestOf('engine');
  for (const folder of FOLDERS) expect(manifestOf(folder).version).toBe(version);
  const range = `^${version}`;
  // With the engine as a dependency, each installs alone.
  expect(manifestOf('react').dependencies).toEqual({ '@minofall/engine': range });
  expect(manifestOf('online').dependencies['@minofall/engine']).toBe(range);
  expect(manifestOf('server').dependencies['@minofall/engine']).toBe(range);
  // Both must have the same copy of React's contexts.
  expect(manifestOf('online').peerDependencies['@minofall/react']).toBe(range);
});
