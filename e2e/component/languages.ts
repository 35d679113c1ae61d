// What the two tests of fit in every language share.
import { expect } from '@playwright/test';
import { casesOf } from '../matrix.ts';

/** The hardest have the longest words, the widest letters, the longest lines and the other direction. */
const HARDEST = ['german', 'japanese', 'longer', 'rightToLeft'];
const languages = casesOf(HARDEST, ['english', 'french', 'polish', 'portuguese', 'spanish']);

const DEVICES = {
  mouse: {
    device: {},
    boxes: [
      [240, 320],
      [360, 640],
      [440, 400],
      [600, 560],
      [820, 400],
      [1280, 800],
    ],
  },
  finger: {
    device: { hasTouch: true, isMobile: true },
    boxes: [
      [240, 320],
      [320, 480],
      [360, 640],
      [380, 600],
      [620, 400],
      [640, 360],
    ],
  },
};

/** A finger has the larger controls and the smaller boxes. */
export const POINTERS = casesOf([['finger', DEVICES.finger]], [['mouse', DEVICES.mouse]]);

/** For a long screen, which may scroll in any box. */
export const LONG = { scrollsUnder: Number.POSITIVE_INFINITY };

/** Goes on after a failure, so that one run lists every screen that does not fit. */
export async function expectFit(page, name, boxes, options) {
  const faults = await page.evaluate(
    (given) => host.sweep(...given),
    [boxes, { ...options, languages }],
  );
  expect.soft(faults, name).toEqual([]);
}
