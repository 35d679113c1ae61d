import { expect, test } from './fixtures.ts';

const IN_PLAY = { seed: 1, autoStart: true, autoFocus: true, gravity: false };
const TO_THE_WALL = ['KeyX', ...Array(5).fill('ArrowLeft')];
const lower = (rows) => Array(rows).fill('ArrowDown');

/** Each has the props, the keys that lead up to it, and the key that brings it about. */
const HAPPENINGS = {
  drop: [{ queue: ['T'] }, [], 'Space'],
  fourRows: [{ board: Array(4).fill('.#########'), queue: ['I'] }, TO_THE_WALL, 'Space'],
  spin: [
    { rules: ['modern'], board: ['####......', '###...####', '####.#####'], queue: ['T'] },
    ['KeyX', ...lower(19), 'KeyX'],
    'Space',
  ],
  level: [{ rules: ['quatris'] }, [], 'Digit9'],
  pushOut: [{ queue: ['I'] }, [...lower(3), ...TO_THE_WALL], 'KeyX'],
  danger: [{ board: Array(14).fill('#.#.#.#.#.'), queue: ['O'] }, [], 'Space'],
  topOut: [{ board: Array(16).fill('#.#.#.#.#.'), queue: ['O'] }, [], 'Space'],
  win: [{ board: ['###....###'], queue: ['I'], goal: { lines: 1 }, countdown: false }, [], 'Space'],
};

function readAnimations() {
  const notProperties = ['offset', 'computedOffset', 'easing', 'composite'];
  return document.getAnimations().map(({ animationName, transitionProperty, effect }) => ({
    name: (animationName ?? transitionProperty).replace('minofall-', ''),
    properties: effect
      .getKeyframes()
      .flatMap(Object.keys)
      .filter((key) => !notProperties.includes(key)),
    isStill: effect.getKeyframes().every(({ easing }) => easing === 'steps(1)'),
    ends: Number.isFinite(effect.getComputedTiming().endTime),
  }));
}

/** Brings about each happening, and gives the animations that it starts. */
async function animationsOf(page, mount, props) {
  // Animations stand still, so that a short one is not over before it is read.
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  // A game that is pushed off the screen would pause.
  await page.addStyleTag({ content: '#games > :empty { display: none }' });
  const all = [];
  for (const [own, keys, last] of Object.values(HAPPENINGS)) {
    const game = await mount({ ...IN_PLAY, ...own, ...props });
    for (const key of [...keys, last]) await page.keyboard.press(key);
    await game.state();
    all.push(...(await page.evaluate(readAnimations)));
    await game.unmount();
  }
  // The wait keeps a stray tap off the result, and shows nothing.
  return all.filter(({ name }) => !name.startsWith('wait'));
}

const namesOf = (animations) => [...new Set(animations.map(({ name }) => name))].sort();
const LOUD = ['jolt-again', 'shudder', 'spark', 'sweep', 'throb', 'throw', 'trail'];

test('the effects animate only transform and opacity, and all of them end', async ({
  page,
  mount,
}) => {
  const animations = await animationsOf(page, mount, {});
  expect(namesOf(animations)).toEqual(
    expect.arrayContaining([...LOUD, 'clear', 'land', 'linger', 'moment', 'praise', 'spin']),
  );
  const properties = new Set(animations.flatMap(({ properties }) => properties));
  expect([...properties].sort()).toEqual(['opacity', 'transform']);
  expect(animations.filter(({ ends }) => !ends)).toEqual([]);
});

test('a result and its celebration wait for a top out, but the keys do not', async ({
  page,
  mount,
}) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const game = await mount({ ...IN_PLAY, rules: ['modern'] });
  const overlay = game.root.locator('.minofall-overlay');
  await game.call('dispatch', 'hardDrop');
  await game.call('end');
  await expect(overlay).toHaveCSS('opacity', '1');

  await game.call('restart');
  while ((await game.state()).status === 'playing') await game.call('dispatch', 'hardDrop');
  await expect(overlay).toHaveCSS('opacity', '0');
  for (const selector of ['.minofall-moment', '.minofall-confetti path'])
    await expect(game.root.locator(selector).first()).toHaveCSS('animation-delay', '0.5s');
  await expect(game.root.getByRole('textbox')).toBeFocused();
});

test('gentle effects shake and throw nothing', async ({ page, mount }) => {
  const names = namesOf(
    await animationsOf(page, mount, { defaultSettings: { effects: 'gentle' } }),
  );
  expect(names).toContain('praise');
  expect(names.filter((name) => LOUD.includes(name))).toEqual([]);
});

test('with reduced motion, words and turns are shown standing still', async ({ page, mount }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const animations = await animationsOf(page, mount, {});
  expect(namesOf(animations)).toEqual(['appear', 'linger']);
  expect(animations.filter(({ isStill }) => !isStill)).toEqual([]);
});

for (const [effects, reducedMotion] of [
  ['full', 'no-preference'],
  ['gentle', 'no-preference'],
  ['full', 'reduce'],
]) {
  test(`a short danger cannot flash: ${effects}, ${reducedMotion}`, async ({ page, mount }) => {
    await page.emulateMedia({ reducedMotion });
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await mount({ ...IN_PLAY, ...HAPPENINGS.danger[0], defaultSettings: { effects } });
    await page.keyboard.press('Space');
    const isSeen = await page.locator('.minofall-danger').evaluate((rim) =>
      [0, 333, 350].map((ms) => {
        for (const animation of rim.getAnimations()) animation.currentTime = ms;
        return getComputedStyle(rim).opacity > 0;
      }),
    );
    expect(isSeen).toEqual([false, false, true]);
  });
}

test('without effects nothing is animated', async ({ page, mount }) => {
  expect(await animationsOf(page, mount, { effects: false })).toEqual([]);
});
