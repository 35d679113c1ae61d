import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fromRoot } from '../../scripts/paths.ts';
import { inScratch, tarballOf } from '../package/pack.ts';
import { run } from '../package/run.ts';

/** What is left in the example by someone who has run it in place. */
const LEFTOVERS = ['node_modules', '.next', 'package-lock.json', 'contest.db'];

export const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1' };

export function inApp(path = ''): string {
  return join(inScratch('nextjs'), path);
}

/** Copies the example out of the repository, installs it as its README says, and builds it. */
export default function buildExample(): void {
  const filter = (path: string): boolean => !LEFTOVERS.includes(basename(path));
  cpSync(fromRoot('examples/nextjs'), inApp(), { recursive: true, filter });
  cpSync(fromRoot('e2e/next/test-only'), inApp('app/test-only'), { recursive: true });
  for (const name of ['engine', 'react'] as const) {
    const { version } = JSON.parse(readFileSync(fromRoot(`packages/${name}/package.json`), 'utf8'));
    cpSync(tarballOf(`@minofall/${name}`), inApp(`minofall-${name}-${version}.tgz`));
  }
  run('npm install --strict-peer-deps --prefer-offline --no-audit --no-fund', inApp());
  run('npm run build', inApp(), NO_TELEMETRY);
}
