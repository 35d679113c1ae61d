import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  // It has no windows to set up, so the browser tests are quickest with it.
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

/** A second `--disable-features` replaces the first, so these repeat what Playwright turns off. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/** These start processes or rebuild frames for each new window or page. */
const OFF_FOR_SPEED = [
  'BackForwardCache',
  'ProactivelySwapBrowsingInstance',
  'RenderDocument',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

/** For tests, which open hundreds of windows. Without a GPU, Chromium would emulate one. */
export const TEST_FLAGS: string[] = [
  ...QUIET_FLAGS,
  '--disable-gpu',
  '--disable-site-isolation-trials',
  `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...OFF_FOR_SPEED].join(',')}`,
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
