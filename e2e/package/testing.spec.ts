// Runs the tests of docs/testing.md as an app would, under each runner that the page names.
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { commandsIn } from './printed.ts';
import { run } from './run.ts';
import { copyApp, installTarballs, REACTS, rewrite } from './scratch-app.ts';

const LIBRARIES = `${REACTS[19]} @testing-library/react@16.3.3 @testing-library/dom@10.4.2`;

// What either runner prints for a test that writes to the console.
const NOISE = /console\.(log|warn|error)|std(out|err) \|/;

function appForJest(version) {
  const app = copyApp('testing', { type: 'commonjs' });
  installTarballs(app, `${LIBRARIES} jest@${version} jest-environment-jsdom@${version}`);
  rewrite(join(app, 'BreakPage.test.tsx'), (code) =>
    code.replace(/^import .* from 'vitest';$/m, '').replaceAll('vi.', 'jest.'),
  );
  // This stands in for an app's Babel or ts-jest.
  run('esbuild *.tsx --format=cjs --jsx=automatic --outdir=compiled', app);
  return app;
}

const runJest = (app) => run('npx jest --env=jsdom --roots compiled 2>&1', app);

function expectQuietPass(output) {
  expect(output).toMatch(/Tests:?\s+3 passed/);
  expect(output).not.toMatch(NOISE);
}

test('the tests compile, and pass quietly under Vitest', () => {
  const app = copyApp('testing');
  installTarballs(app, `${LIBRARIES} vitest@4.1.12 vite@8.4.5 jsdom@29.1.1`);
  const flags = '--noEmit --strict --skipLibCheck --target es2022 --jsx react-jsx';
  run(`tsc ${flags} --module preserve BreakPage.test.tsx`, app);
  expectQuietPass(run('npx vitest run --environment jsdom 2>&1', app, { NO_COLOR: '1' }));
});

test('they pass quietly under Jest 30', () => {
  expectQuietPass(runJest(appForJest('30.5.2')));
});

test('Jest 29 is quiet after the documented line, and not before', () => {
  const app = appForJest('29.7.0');
  expect(runJest(app)).toContain('Could not parse CSS stylesheet');
  run(commandsIn('docs/testing.md', 'overrides'), app);
  expectQuietPass(runJest(app));
});
