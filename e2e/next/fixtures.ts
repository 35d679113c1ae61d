import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  type APIRequestContext,
  test as base,
  type ConsoleMessage,
  expect,
  type Page,
} from '@playwright/test';
import { inApp, NO_TELEMETRY } from './build-example.ts';

type UseServer = (address: string) => Promise<void>;

/** Runs a server until `use` is done, and then kills it. */
export async function serve(use: UseServer, env: Record<string, string> = {}): Promise<void> {
  const next = inApp('node_modules/next/dist/bin/next');
  const server = spawn(process.execPath, [next, 'start', '-H', '127.0.0.1', '-p', '0'], {
    cwd: inApp(),
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const address = await new Promise<string>((resolve, reject) => {
    let output = '';
    server.stdout.on('data', (text) => {
      output += text;
      const found = output.match(/(http:\/\/127\.0\.0\.1:\d+).*Ready/s);
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`The server ended:\n${output}`)));
  });
  await use(address).finally(() => server.kill('SIGKILL'));
  await exited;
}

export async function setClock(
  request: APIRequestContext,
  time: string,
  server = '',
): Promise<void> {
  await expect(await request.put(`${server}/test-only/clock`, { data: time })).toBeOK();
}

/** Opens a page, and waits until React has hydrated it. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path);
  // Next.js adds this element in an effect.
  await page.locator('next-route-announcer').waitFor({ state: 'attached' });
}

/** The browser itself reports each request that fails, and the tests make these fail. */
function isExpected(message: ConsoleMessage): boolean {
  const isMadeToFail = /\/(nowhere|api\/\w+)(\?|$)/.test(message.location().url);
  return isMadeToFail && message.text().startsWith('Failed to load resource');
}

let daysUsed = 0;

interface Fixtures {
  /** It is noon of this day on the server, and its list is empty. */
  day: string;
}

export const test = base.extend<Fixtures, { server: string }>({
  // Each worker has a server and a database of its own, so that a test can set the clock.
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
    ({}, use, { workerIndex }) => serve(use, { DATABASE_URL: `file:worker-${workerIndex}.db` }),
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server),

  day: async ({ request }, use) => {
    // Two days apart, so that a test can cross midnight.
    daysUsed += 2;
    const day = new Date(Date.UTC(2040, 0, daysUsed)).toISOString().slice(0, 10);
    await setClock(request, `${day}T12:00Z`);
    await use(day);
  },

  // Any word in the console fails a test, as does any request to another server.
  page: async ({ page, server }, use) => {
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (!isExpected(message)) complaints.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(server)) complaints.push(`Asked for ${request.url()}`);
    });
    await use(page);
    expect(complaints).toEqual([]);
  },
});
