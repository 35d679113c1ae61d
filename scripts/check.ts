// Everything that `npm test` runs, once the dependencies are installed.
import { spawnSync } from 'node:child_process';
import { findChromium, HOW_TO_GET_CHROMIUM } from './chromium.ts';

interface Step {
  readonly name: string;
  readonly command: string;
  readonly needsBrowser?: boolean;
}

const STEPS: readonly Step[] = [
  { name: 'lint', command: 'npm run --silent lint' },
  { name: 'types', command: 'npm run --silent typecheck' },
  { name: 'imports', command: 'npm run --silent imports' },
  { name: 'unused code', command: 'npm run --silent unused' },
  { name: 'unit tests', command: 'vitest run --project node --project dom' },
  {
    name: 'component in Chromium',
    command: 'playwright test -c e2e/component',
    needsBrowser: true,
  },
  { name: 'build', command: 'npm run --silent build' },
  { name: 'sizes', command: 'npm run --silent size' },
  { name: 'public types', command: 'npm run --silent api' },
  { name: 'tarballs', command: 'playwright test -c e2e/package --project tarballs' },
  {
    name: 'installed apps',
    command: 'playwright test -c e2e/package --project "app*"',
    needsBrowser: true,
  },
  { name: 'demo site', command: 'playwright test -c e2e/demo', needsBrowser: true },
  { name: 'Storybook build', command: 'storybook build --quiet --loglevel warn' },
  { name: 'stories', command: 'vitest run --project storybook', needsBrowser: true },
  { name: 'Storybook pages', command: 'playwright test -c .storybook', needsBrowser: true },
];

const hasBrowser = findChromium() !== undefined;
const leftOut = STEPS.filter((step) => step.needsBrowser && !hasBrowser);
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
if (leftOut.length) {
  console.log(`\nNo browser was found, so these were left out: ${names(leftOut)}.`);
  console.log(HOW_TO_GET_CHROMIUM);
  if (process.env.CI) failed.push(...leftOut);
}
if (failed.length) console.log(`\nFailed: ${names(failed)}.`);
console.log(`\n${passed} passed, ${failed.length} failed`);
process.exitCode = failed.length ? 1 : 0;
