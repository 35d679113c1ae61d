// Usage: npm test [-- step ...], or npm run test:release [-- step ...]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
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
  /** It runs beside the steps that follow it, since it would leave a core idle. */
  readonly isBackground?: boolean;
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

const UNITS: Step = { name: 'units', command: 'vitest run --project node --project dom' };

/** What every change must pass. */
const CHANGE: readonly Step[] = [
  { ...inBrowser('stories', 'vitest run --project storybook'), isBackground: true },
  { name: 'redis', command: 'vitest run --project redis', needs: REDIS, isBackground: true },
  ...['lint', 'typecheck', 'imports', 'unused', 'build', 'size', 'api'].map(script),
  UNITS,
  inBrowser('component', 'playwright test -c e2e/component'),
  inBrowser('online', 'playwright test -c e2e/online'),
  inBrowser('packages', 'playwright test -c e2e/package --project tarballs element "React 19"'),
  inBrowser('demo', 'playwright test -c e2e/demo'),
];

/** The tests that try more cases for a release. `e2e/matrix.ts` has their tags. */
function allCases(suite: string): Step {
  return inBrowser(suite, `playwright test -c e2e/${suite} --grep "@matrix|@release"`);
}

/** What a release must pass as well. */
const RELEASE: readonly Step[] = [
  UNITS,
  ...['component', 'online', 'demo'].map(allCases),
  script('build'),
  inBrowser('packages', 'playwright test -c e2e/package --project tarballs --grep @matrix'),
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

const { values, positionals } = parseArgs({
  options: { release: { type: 'boolean' } },
  allowPositionals: true,
});
if (values.release) process.env.MINOFALL_RELEASE = 'true';

function chosenSteps(): readonly Step[] {
  const all = values.release ? RELEASE : CHANGE;
  const unknown = positionals.find((name) => !all.some((step) => step.name === name));
  if (unknown) throw new Error(`There is no step "${unknown}". Choose from: ${names(all)}.`);
  return all.filter(({ name }) => !positionals.length || positionals.includes(name));
}

const chosen = chosenSteps();
const leftOut = chosen.filter(({ needs }) => needs && !needs.path);
const failed: Step[] = [];
let passed = 0;

/** A background step's output is held back until it ends, so that it mixes with no other's. */
async function run(step: Step): Promise<void> {
  const start = Date.now();
  const heading = `\n== ${step.name}`;
  if (!step.isBackground) console.log(heading);
  const child = spawn(step.command, { shell: true, stdio: step.isBackground ? 'pipe' : 'inherit' });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  if (step.isBackground) console.log(`${heading}\n${output}`);
  if (status === 0) passed++;
  else failed.push(step);
  console.log(`== ${step.name} took ${Math.round((Date.now() - start) / 1000)} s`);
}

const inBackground: Promise<void>[] = [];
for (const step of chosen.filter((step) => !leftOut.includes(step))) {
  if (step.isBackground) inBackground.push(run(step));
  else await run(step);
}
await Promise.all(inBackground);

for (const program of new Set(leftOut.flatMap(({ needs }) => needs ?? []))) {
  const steps = leftOut.filter(({ needs }) => needs === program);
  console.log(`\nNo ${program.name} was found, so these were left out: ${names(steps)}.`);
  console.log(program.howToGet);
}
if (process.env.CI) failed.push(...leftOut);
if (failed.length) console.log(`\nFailed: ${names(failed)}.`);
console.log(`\n${passed} passed, ${failed.length} failed`);
process.exitCode = failed.length ? 1 : 0;
