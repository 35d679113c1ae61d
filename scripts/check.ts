// Usage: npm test [-- step ...], or npm run test:release [-- step ...]
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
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

const script = (name: string): Step => ({ name, command: `npm run --silent ${name}` });

function inBrowser(name: string, command: string): Step {
  return { name, command, needs: BROWSER };
}

/** What every change must pass. */
const CHANGE: readonly Step[] = [
  ...['lint', 'typecheck', 'imports', 'unused'].map(script),
  { name: 'units', command: 'vitest run --project node --project dom' },
  { name: 'redis', command: 'vitest run --project redis', needs: REDIS },
  inBrowser('component', 'playwright test -c e2e/component'),
  inBrowser('online', 'playwright test -c e2e/online'),
  ...['build', 'size', 'api'].map(script),
  inBrowser('packages', 'playwright test -c e2e/package --project tarballs element "React 19"'),
  inBrowser('demo', 'playwright test -c e2e/demo'),
  inBrowser('stories', 'vitest run --project storybook'),
];

/** What a release must pass as well. */
const RELEASE: readonly Step[] = [
  script('build'),
  inBrowser('apps', 'playwright test -c e2e/package --project "release*"'),
  inBrowser('next', 'playwright test -c e2e/next'),
  inBrowser(
    'storybook',
    'storybook build --quiet --loglevel warn && playwright test -c .storybook',
  ),
  { name: 'firefox', command: 'tsx --test e2e/firefox/play.test.ts' },
  { name: 'webkit', command: 'tsx --test e2e/webkit/play.test.ts' },
];

const names = (steps: readonly Step[]): string => steps.map((step) => step.name).join(', ');

function chosenSteps(): readonly Step[] {
  const { values, positionals } = parseArgs({
    options: { release: { type: 'boolean' } },
    allowPositionals: true,
  });
  const all = values.release ? RELEASE : CHANGE;
  const unknown = positionals.find((name) => !all.some((step) => step.name === name));
  if (unknown) throw new Error(`There is no step "${unknown}". Choose from: ${names(all)}.`);
  return all.filter(({ name }) => !positionals.length || positionals.includes(name));
}

const chosen = chosenSteps();
const leftOut = chosen.filter(({ needs }) => needs && !needs.path);
const failed: Step[] = [];
let passed = 0;

for (const step of chosen.filter((step) => !leftOut.includes(step))) {
  console.log(`\n== ${step.name}`);
  const start = Date.now();
  if (spawnSync(step.command, { shell: true, stdio: 'inherit' }).status === 0) passed++;
  else failed.push(step);
  console.log(`== ${step.name} took ${Math.round((Date.now() - start) / 1000)} s`);
}

for (const program of new Set(leftOut.flatMap(({ needs }) => needs ?? []))) {
  const steps = leftOut.filter(({ needs }) => needs === program);
  console.log(`\nNo ${program.name} was found, so these were left out: ${names(steps)}.`);
  console.log(program.howToGet);
}
if (process.env.CI) failed.push(...leftOut);
if (failed.length) console.log(`\nFailed: ${names(failed)}.`);
console.log(`\n${passed} passed, ${failed.length} failed`);
process.exitCode = failed.length ? 1 : 0;
