import { expect, test } from '@playwright/test';
import type { PreviewServer } from 'vite';
import { complaintsOf } from '../complaints.ts';
import { run } from './run.ts';
import { copyApp, installTarballs, REACTS } from './scratch-app.ts';
import { serveFolder } from './serve.ts';

let server: PreviewServer;

test.beforeAll(async () => {
  const app = copyApp('worker');
  installTarballs(app, REACTS[19]);
  run(
    'tsc --noEmit --strict --skipDefaultLibCheck --target es2022 --jsx react-jsx --module preserve client.tsx',
    app,
  );
  run('vite build', app);
  server = await serveFolder(app, 'dist');
});

test.afterAll(() => server.close());

const PLAN = /^(Keeping|Setting up|Building|Going for)/;

test('the strongest bot plans in a worker of a Vite build, which ends with the game', async ({
  page,
}) => {
  const complaints = complaintsOf(page);
  await page.addInitScript(() => {
    window.plans = [];
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener('message', ({ data }) => window.plans.push(data.plan));
      }
    };
  });
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForFunction(() => window.plans.length >= 3);
  await expect(page.locator('.minofall-caption')).toHaveText(PLAN);
  expect(await page.evaluate(() => window.plans.every((plan) => plan.intent))).toBe(true);
  expect(page.workers()).toHaveLength(1);

  await page.getByRole('button', { name: 'Remove' }).click();
  await expect.poll(() => page.workers()).toEqual([]);
  expect(complaints).toEqual([]);
});

for (const [fault, answer, reason] of [
  ['cannot be loaded', (route) => route.abort(), /could not be loaded/],
  [
    'throws',
    (route) => route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => oops()' }),
    /oops/,
  ],
] as const) {
  test(`the host is told once of a worker that ${fault}, and the bot plays on`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.failures = [];
      console.error = ({ code, cause }) => window.failures.push([code, cause.message]);
    });
    await page.context().route(/bot\.worker/, answer);
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator('.minofall-caption')).toHaveText(PLAN);
    await expect.poll(() => page.workers()).toEqual([]);
    expect(await page.evaluate(() => window.failures)).toEqual([
      ['botNotLoaded', expect.stringMatching(reason)],
    ]);
  });
}
