import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base } from '@playwright/test';
import { fromRoot } from '../../scripts/paths.ts';
import { inScratch, tarballOf } from './pack.ts';
import { run } from './run.ts';

const REACTS = {
  18: 'react@18.3.1 react-dom@18.3.1 @types/react@18.3.33 @types/react-dom@18.3.7',
  19: 'react@19.3.1 react-dom@19.3.1 @types/react@19.3.4 @types/react-dom@19.3.0',
};

/** What follows `npm install`. The root tarball is what npm makes of a clone, in far less time. */
const SOURCES = {
  tarballs: () => `"${tarballOf('@minofall/engine')}" "${tarballOf('@minofall/react')}"`,
  root: () => `"${tarballOf('minofall')}"`,
  git: () => `"git+${pathToFileURL(fromRoot())}"`,
};

interface Choice {
  react: keyof typeof REACTS;
  source: keyof typeof SOURCES;
}

/** In the root package, the same things go by other names. */
function forRootPackage(code: string): string {
  return code.replaceAll('@minofall/react', 'minofall').replaceAll('@minofall/', 'minofall/');
}

/** Makes an app outside the repository from the files in `app/`, and installs into it. */
function createApp({ react, source }: Choice): string {
  const template = fromRoot('e2e/package/app');
  const folder = inScratch(`${source}-${react}-${process.pid}`);
  mkdirSync(folder);
  for (const name of readdirSync(template)) {
    const code = readFileSync(join(template, name), 'utf8');
    writeFileSync(join(folder, name), source === 'tarballs' ? code : forRootPackage(code));
  }
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const flags = '--strict-peer-deps --prefer-offline --no-audit --no-fund';
  run(`npm install ${flags} ${REACTS[react]} ${SOURCES[source]()}`, folder);
  return folder;
}

export const test = base.extend<object, Choice & { app: string }>({
  react: [19, { option: true, scope: 'worker' }],
  source: ['tarballs', { option: true, scope: 'worker' }],
  app: [
    ({ react, source }, use) => use(createApp({ react, source })),
    { scope: 'worker', timeout: 600_000 },
  ],
});
