// Drives WebKitGTK through WebDriver, on a screen of its own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { findOnPath } from '../../scripts/chromium.ts';
import { type Browser, until } from '../browsers/browser.ts';

const HOW_TO_GET_WEBKIT =
  'Install WebKitGTK (on Debian: apt-get install webkit2gtk-driver xvfb xauth).';

// With no window manager, a window is active only while the pointer is on it. So it fills the screen.
const SCREEN = { width: 640, height: 760 };

/** WebDriver's codes for the keys that type no character. */
const NAMED_KEYS: Record<string, string> = {
  Tab: '\uE004',
  Enter: '\uE006',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function send(address: string, body?: object, method = body ? 'POST' : 'GET') {
  const signal = AbortSignal.timeout(60_000);
  const response = await fetch(address, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  assert.ok(response.ok, `${address}: ${value?.error} ${value?.message}`);
  return value;
}

function browserAt(session: string, stopDriver: () => void): Browser {
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (run, given) =>
      send(`${session}/execute/sync`, { script: `return (${run})(...arguments)`, args: [given] }),
    press(key) {
      const value = NAMED_KEYS[key] ?? key;
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async click(value) {
      const found = await send(`${session}/element`, { using: 'css selector', value });
      await send(`${session}/element/${Object.values(found)[0]}/click`, {});
    },
    async screenshot(path) {
      // The driver waits for the next paint, which a still page never has.
      const script = "document.documentElement.animate({ background: ['#fff', '#fefefe'] }, 2000)";
      await send(`${session}/execute/sync`, { script, args: [] });
      await writeFile(path, await send(`${session}/screenshot`), 'base64');
    },
    close: () => send(session, undefined, 'DELETE').finally(stopDriver),
  };
}

export async function launchWebKit(): Promise<Browser> {
  for (const program of ['WebKitWebDriver', 'xvfb-run']) {
    assert.ok(findOnPath([program]), HOW_TO_GET_WEBKIT);
  }
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    [
      '--auto-servernum',
      `--server-args=-screen 0 ${SCREEN.width}x${SCREEN.height}x24`,
      'WebKitWebDriver',
      '--host=127.0.0.1',
      `--port=${port}`,
    ],
    // A process group of its own lets one signal end the screen, the driver and the browser.
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    },
  );
  const stopDriver = () => void process.kill(-(driver.pid as number));
  try {
    const address = `http://127.0.0.1:${port}`;
    await until('WebKitWebDriver', () => send(`${address}/status`).catch(() => false));
    const { sessionId } = await send(`${address}/session`, { capabilities: {} });
    const session = `${address}/session/${sessionId}`;
    await send(`${session}/window/rect`, SCREEN);
    return browserAt(session, stopDriver);
  } catch (error) {
    stopDriver();
    throw error;
  }
}
