import { setTimeout as sleep } from 'node:timers/promises';
import { type Action, modernRules } from '@minofall/engine';
import type { Page } from 'playwright';
import { runAtOnce } from '../../packages/engine/src/bot/slices.ts';
import { EFFORTS, survivePlanner } from '../../packages/engine/src/bot/survive/planner.ts';
import { DT10_WEIGHTS } from '../../packages/engine/src/bot/survive/weights.ts';
import type { Benchmark, Row } from '../shared/report.ts';
import { mount } from './contenders.ts';
import { measureFrames } from './frames.ts';
import { type Address, measureEach } from './site.ts';

const SLOWDOWN = 4;
const PLAY_MS = 20_000;
// With about four presses a piece, this is the pace of a good player.
const PRESS_INTERVAL_MS = 110;

const PAGES: Record<string, Address> = {
  'Modern, level 15': 'played',
  'A match against level 3': 'played?versus=3',
  'A match against level 5': 'played?versus=5',
};

const KEYS: Partial<Record<Action, string>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  rotateCw: 'KeyX',
  rotateCcw: 'KeyZ',
  hardDrop: 'Space',
};

// It plans here, so that the page does only what it does for a person.
const plan = survivePlanner(modernRules(), EFFORTS.fast, DT10_WEIGHTS);

/** Presses real keys. When a game or a round is lost, Enter starts the next. */
async function play(page: Page): Promise<void> {
  const endAt = Date.now() + PLAY_MS;
  while (Date.now() < endAt) {
    const state = JSON.parse(await page.evaluate(() => JSON.stringify(played.getState())));
    const keys = runAtOnce(plan(state)).actions.map((action) => KEYS[action] as string);
    if (!keys.length) await sleep(1000);
    for (const key of keys.length ? keys : ['Enter']) {
      await Promise.all([page.keyboard.press(key), sleep(PRESS_INTERVAL_MS)]);
    }
  }
}

/** Plays the game that `start` leaves on the page. */
export async function playOnSlowPhone(page: Page, start = mount): Promise<Row> {
  await page.setViewportSize({ width: 390, height: 844 });
  await start(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return measureFrames(page, 'dur', () => play(page));
}

export const slowPhone: Benchmark = {
  name: 'slow-phone',
  title: `A slow phone: main-thread ms for each frame, with the CPU slowed ${SLOWDOWN} times`,
  run: () => measureEach('Game', PAGES, playOnSlowPhone),
};
