import type { Page } from 'playwright';
import type { Address } from './site.ts';

// Lets lazy code load, and the first picture be drawn.
const SETTLE_MS = 300;
// react-tetris-ts counts down from three, and its first piece then comes into sight.
const COUNTDOWN_MS = 4000;

export interface Contender {
  readonly name: string;
  readonly address: Address;
  /** Leaves a game in play, with the keyboard. */
  start(page: Page): Promise<void>;
}

export async function mount(page: Page): Promise<void> {
  await page.evaluate(() => harness.mount());
  await page.waitForTimeout(SETTLE_MS);
}

export const PEER: Contender = {
  name: 'react-tetris 0.4.0',
  address: 'react-tetris',
  start: mount,
};

export const OURS: readonly Contender[] = [
  { name: 'Minofall, classic', address: 'minofall', start: mount },
  { name: 'Minofall, modern', address: 'minofall?modern', start: mount },
];

export const CONTENDERS: readonly Contender[] = [
  PEER,
  {
    name: 'react-tetris-ts 1.2.0',
    address: 'react-tetris-ts',
    async start(page) {
      await mount(page);
      await page.getByRole('button', { name: 'New game' }).click();
      await page.waitForTimeout(COUNTDOWN_MS);
    },
  },
  ...OURS,
];
