import { startServer } from '@minofall/server';
import { test as base, expect } from '@playwright/test';
import { createConnection } from '../../packages/online/src/connection/colyseus.ts';
import { rootOf } from './steps.ts';

export { expect };

const QUICKLY = { countdownMs: 300, quickStartMs: 100, shutdownMs: 0 };

/** The browser logs each request that fails, which some tests are about. */
const FAILED_REQUEST = /Failed to load resource|WebSocket connection/;

export const test = base.extend({
  serverOptions: [{}, { option: true }],

  server: async ({ serverOptions }, use) => {
    const limits = { ...QUICKLY, ...serverOptions.limits };
    const results = [];
    const onResult = (result) => results.push(result);
    const server = await startServer({ port: 0, log: false, onResult, ...serverOptions, limits });
    await use({ ...server, results });
    await server.close();
  },

  /** Opens a page on a device of its own. `props` may be a list, for several games. */
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (props = {}, { prepare, query = '', ...device } = {}) => {
      const context = await browser.newContext({
        viewport: { width: 800, height: 640 },
        ...device,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        const isComplaint = message.type() === 'error' && !FAILED_REQUEST.test(message.text());
        if (isComplaint) errors.push(message.text());
      });
      await prepare?.(page);
      const games = [props].flat().map((own) => ({ server: server.url, ...own }));
      await page.goto(`/?games=${encodeURIComponent(JSON.stringify(games))}${query}`);
      return rootOf(page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** Someone in the room who has no page, and presses no key. */
  guest: async ({ server }, use) => {
    const connections = [];
    await use(async (entry, name = '') => {
      const connection = createConnection(server.url);
      connections.push(connection);
      connection.enter(entry, { name });
      await expect.poll(() => connection.get().status, { intervals: [20] }).toBe('inside');
      return connection;
    });
    for (const connection of connections) connection.leave();
  },
});

export const stateOf = (root) => root.page().evaluate(() => host.handles[0].getState());
export const timeOf = (root) => root.page().evaluate(() => host.handles[0].getTime());
export const resultsOf = (root) => root.page().evaluate(() => host.results);
export const errorsOf = (root) => root.page().evaluate(() => host.errors);

/** Stands between a page and the server. `prepare` goes to `visit`. */
export function createWire() {
  const wire = {
    isDown: false,
    /** Nothing passes either way while this is a list. */
    held: undefined,
    hold() {
      wire.held = [];
    },
    release() {
      const { held } = wire;
      wire.held = undefined;
      for (const pass of held) pass();
    },
    cut: undefined,
    async prepare(page) {
      await page.route('**/return', (route) => (wire.isDown ? route.abort() : route.continue()));
      await page.routeWebSocket(/./, (near) => {
        const far = near.connectToServer();
        let isCut = false;
        const passTo = (end) => (message) => {
          // The browser logs an error for a message that is sent to a closing socket.
          const pass = () => isCut || end.send(message);
          if (wire.held) wire.held.push(pass);
          else pass();
        };
        near.onMessage(passTo(far));
        far.onMessage(passTo(near));
        wire.cut = () => {
          isCut = true;
          wire.isDown = true;
          return Promise.all([near.close({ code: 3000 }), far.close({ code: 3000 })]);
        };
      });
      // Colyseus first passes Node's options, which a real WebSocket refuses and Playwright's does not.
      await page.addInitScript(() => {
        window.WebSocket = new Proxy(WebSocket, { construct: (Socket, [url]) => new Socket(url) });
      });
    },
  };
  return wire;
}

/** A headless page is never hidden, so this does to it what a browser does to a tab in the background. */
export function setHidden(root, isHidden) {
  return root.page().evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}
