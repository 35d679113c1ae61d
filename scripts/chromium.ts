import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  // It has no windows to set up, so the browser tests take half as long with it.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export const HOW_TO_GET_CHROMIUM =
  'Install Chromium or Chrome (on Debian: apt-get install chromium-headless-shell), or set CHROMIUM_PATH.';

/** Keeps the browser from calling home while it is tested. */
export const QUIET_FLAGS: string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
}

/** The browser named by `CHROMIUM_PATH`, or else the first one on `PATH`. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !isFile(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
  return chosen || findOnPath(NAMES) || [MAC_CHROME].find(isFile);
}
