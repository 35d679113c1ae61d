import assert from 'node:assert/strict';
import { launch } from 'puppeteer-core';
import { findOnPath } from '../../scripts/chromium.ts';
import { playIn } from '../browsers/games.ts';

playIn('Firefox', async () => {
  const executablePath = findOnPath(['firefox-esr', 'firefox']);
  assert.ok(executablePath, 'Install Firefox (on Debian: apt-get install firefox-esr).');
  const firefox = await launch({ browser: 'firefox', executablePath });
  const page = await firefox.newPage();
  await page.setViewport({ width: 640, height: 680 });
  return {
    goto: (address) => page.goto(address),
    evaluate: (run, given) => page.evaluate(run, given),
    press: (key) => page.keyboard.press(key),
    click: (selector) => page.click(selector),
    screenshot: (path) => page.screenshot({ path }),
    close: () => firefox.close(),
  };
});
