// Everything that `npm test` runs, once the dependencies are installed.
import { spawnSync } from 'node:child_process';
import { findChromium, findOnPath, HOW_TO_GET_CHROMIUM } from './chromium.ts';

/** What some steps need, and npm does not install. */
interface Program {
  readonly name: string;
  readonly path: string | undefined;
  readonly howToGet: string;
}

interface Step {
  readonly name: string;
  readonly command: string;
  readonly needs?: Program;
}

const BROWSER: Program = { name: 'browser', path: findChromium(), howToGet: HOW_TO_GET_CHROMIUM };

const REDIS: Program = {
  name: 'redis-server',
  path: findOnPath(['redis-server']),
  howToGet: 'Install Redis (on Debian: apt-get install redis-server). It need not be running.',
};

const STEPS: readonly Step[] = [
  { name: 'lint', command: 'npm run --silent lint' },
  { name: 'types', command: 'npm run --silent typecheck' },
  { name: 'imports', command: 'npm run --silent imports' },
  { name: 'unused code', command: 'npm run --silent unused' },
  { name: 'unit tests', command: 'vitest run --project node --project dom' },
  { name: 'servers on Redis', command: 'vitest run --project redis', needs: REDIS },
  {
    name: 'component in Chromium',
    command: 'playwright test -c e2e/component',
    needs: BROWSER,
  },
  { name: 'online play', command: 'playwright test -c e2e/online', needs: BROWSER },
  { name: 'build', command: 'npm run --silent build' },
  { name: 'sizes', command: 'npm run --silent size' },
  { name: 'public types', command: 'npm run --silent api' },
  { name: 'tarballs', command: 'playwright test -c e2e/package --project tarballs' },
  {
    name: 'installed apps',
    command: 'playwright test -c e2e/package --project "app*"',
    needs: BROWSER,
  },
  { name: 'demo site', command: 'playwright test -c e2e/demo', needs: BROWSER },
  { name: 'Storybook build', command: 'storybook build --quiet --loglevel warn' },
  { name: 'stories', command: 'vitest run --project storybook', needs: BROWSER },
  { name: 'Storybook pages', command: 'playwright test -c .storybook', needs: BROWSER },
];

const leftOut = STEPS.filter(({ needs }) => needs && !needs.path);
const failed: Step[] = [];
let passed = 0;

for (const step of STEPS.filter((step) => !leftOut.includes(step))) {
  console.log(`\n== ${step.name}`);
  const start = Date.now();
  if (spawnSync(step.command, { shell: true, stdio: 'inherit' }).status === 0) passed++;
  else failed.push(step);
  console.log(`== ${step.name} took ${Math.round((Date.now() - start) / 1000)} s`);
}

const names = (steps: readonly Step[]): string => steps.map((step) => step.name).join(', ');
for (const program of [BROWSER, REDIS].filter(({ path }) => !path)) {
  const steps = leftOut.filter(({ needs }) => needs === program);
  console.log(`\nNo ${program.name} was found, so these were left out: ${names(steps)}.`);
  console.log(program.howToGet);
}
if (process.env.CI) failed.push(...leftOut);
if (failed.length) console.log(`\nFailed: ${names(failed)}.`);
console.log(`\n${passed} passed, ${failed.length} failed`);
process.exitCode = failed.length ? 1 : 0;
