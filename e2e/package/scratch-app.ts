import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base } from '@playwright/test';
import { withGitNames } from '../../scripts/packages.ts';
import { fromRoot } from '../../scripts/paths.ts';
import { inScratch, tarballOf } from './pack.ts';
import { commandsIn } from './printed.ts';
import { run } from './run.ts';

export const REACTS = {
  18: 'react@18.3.1 react-dom@18.3.1 @types/react@18.3.33 @types/react-dom@18.3.7',
  19: 'react@19.3.1 react-dom@19.3.1 @types/react@19.3.4 @types/react-dom@19.3.0',
};

/** Only TypeScript's own declarations go unchecked. */
export const TSC = 'tsc --noEmit --strict --skipDefaultLibCheck --target es2022 --jsx react-jsx';

const INSTALL = 'npm install --strict-peer-deps';

/** The command for each source. */
const SOURCES = {
  tarballs: () => `${INSTALL} "${tarballOf('@minofall/engine')}" "${tarballOf('@minofall/react')}"`,
  git: () =>
    commandsIn('README.md', 'git+').replace(
      'file:///path/to/minofall',
      pathToFileURL(fromRoot()).href,
    ),
};

interface Choice {
  react: keyof typeof REACTS;
  source: keyof typeof SOURCES;
}

/** Makes an app outside the repository, from the files in a folder beside this one. */
export function copyApp(template: string, manifest: object = {}): string {
  const app = join(mkdtempSync(inScratch(`${template}-`)), 'app');
  cpSync(fromRoot('e2e/package', template), app, { recursive: true });
  const whole = { private: true, type: 'module', ...manifest };
  writeFileSync(join(app, 'package.json'), JSON.stringify(whole));
  return app;
}

/** Installs the two tarballs, and other packages with them. */
export function installTarballs(app: string, others: string): void {
  run(`${SOURCES.tarballs()} ${others}`, app);
}

export function rewrite(path: string, change: (text: string) => string): void {
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

function createApp({ react, source }: Choice): string {
  const app = copyApp('app');
  if (source !== 'tarballs') {
    for (const name of readdirSync(app)) rewrite(join(app, name), withGitNames);
  }
  run(`${SOURCES[source]()} ${REACTS[react]}`, app);
  return app;
}

export const test = base.extend<object, Choice & { app: string }>({
  react: [19, { option: true, scope: 'worker' }],
  source: ['tarballs', { option: true, scope: 'worker' }],
  app: [
    ({ react, source }, use) => use(createApp({ react, source })),
    { scope: 'worker', timeout: 600_000 },
  ],
});
