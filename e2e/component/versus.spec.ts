import { createGame, modernRules } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { openMatch, verifyMatch } from '@minofall/engine/match';
import { encodeReplay } from '@minofall/engine/replay';
import { casesOf, MATRIX } from '../matrix.ts';
import { fingersOn, PHONE } from './fingers.ts';
import { clearGames, expect, expectNoViolations, reachesPage, test } from './fixtures.ts';
import { recordMatch } from './matches.ts';
import { findMisfits } from './misfits.ts';

const STARTED = { seed: 1, autoStart: true, autoFocus: true, countdown: false };
const WELL = { board: ['#.........', ...Array(4).fill('#########.')], queue: ['I', 'O'] };
const PEOPLE = { ...STARTED, ...WELL, opponent: 'human', rules: ['modern'] };
const recorded = createGame({ seed: 1, goal: { lines: 4 }, record: true });
createPilot(recorded).advance(600_000);
const RACE = { replay: encodeReplay(recorded) };

const sideOf = (game, side) => game.root.locator(`.minofall-side[data-side="${side}"]`);
const wellOf = (game, side) => sideOf(game, side).locator('.minofall-well').boundingBox();

/** How far the falling piece is from the left of its well, in whole cells. */
async function columnOf(game, side) {
  const well = await wellOf(game, side);
  const piece = await sideOf(game, side).locator('.minofall-falling .minofall-shape').boundingBox();
  return Math.floor(((piece.x - well.x) / well.width) * 10.3);
}

test('two key sets play at once, garbage rises, and Node finds the same winner', async ({
  page,
  mount,
  wait,
}) => {
  const game = await mount(PEOPLE, { width: 900, height: 600 });
  const { keyboard } = page;
  await keyboard.press('KeyW');
  await keyboard.down('KeyD');
  await keyboard.down('ArrowLeft');
  await wait(500);
  await keyboard.up('KeyD');
  await keyboard.up('ArrowLeft');
  expect([await columnOf(game, 0), await columnOf(game, 1)]).toEqual([9, 0]);

  await keyboard.press('Space');
  const meter = sideOf(game, 1).getByRole('meter');
  await expect(meter).toHaveAttribute('data-incoming', '4');
  await wait(520);
  await expect(meter).toHaveAttribute('data-rising', '4');
  await keyboard.press('Enter');
  await expect(sideOf(game, 1).locator('[data-garbage]')).toBeVisible();
  await expectNoViolations(page);

  while ((await game.state()).status === 'playing') {
    await wait(120);
    await keyboard.press('Enter');
  }
  await expect(game.root.getByText('Player 1 wins!', { exact: true })).toBeVisible();
  await expectNoViolations(page);
  const replay = await page.evaluate(() => host.games[0].round.getReplay());
  const asked = { ...WELL, rules: modernRules(), seed: 1 };
  expect(verifyMatch(replay, { expect: asked })).toMatchObject({
    ok: true,
    winner: 0,
    games: [{ lines: 4 }, { stats: { risen: 4 } }],
  });
});

test('a player waits at a limit, through a pause, and the higher score wins', async ({
  page,
  mount,
  wait,
}) => {
  const limit = { pieces: 4 };
  const props = { ...STARTED, opponent: 'bot', botLevel: 1, rules: ['modern'], wins: 1, limit };
  const game = await mount(props, { width: 900, height: 600 });
  // Hard drops score in twos, so this one point rules out a draw.
  await game.call('dispatch', 'softDrop');
  for (let piece = 0; piece < limit.pieces; piece++) {
    await wait(120);
    await page.keyboard.down('Space');
    await wait(90);
    await page.keyboard.up('Space');
  }
  await expect(sideOf(game, 0).getByText('Waiting for the other board')).toBeVisible();
  await expect(game.root.getByRole('status')).toContainText('You: Out of pieces');
  await expectNoViolations(page);

  await page.locator('input').first().focus();
  await game.hasStatus('paused');
  await game.button('Resume').click();
  await expect(game.root).toBeFocused();
  await wait(10_000);
  await expect(game.root.getByText('The higher score wins', { exact: true })).toBeVisible();
  await expect(game.button('Rematch')).toBeFocused();
  await expectNoViolations(page);

  const replay = await page.evaluate(() => host.games[0].round.getReplay());
  const { winner, games } = verifyMatch(replay, {
    expect: { rules: modernRules(), seed: 1, limit },
    allowAssists: true,
  });
  expect(winner).toBe(games[0].score > games[1].score ? 0 : 1);
  await expect(game.root.locator('.minofall-title')).toHaveText(winner ? 'You lose' : 'You win!');
});

test('it takes the keys of both in play, and leaves the page the rest', async ({ page, mount }) => {
  const game = await mount(PEOPLE);
  const other = await mount({ ...PEOPLE, autoFocus: false });
  const before = await other.state();
  for (const key of ['KeyS', 'Space', 'ArrowDown', 'Enter', 'Slash']) {
    expect([key, await reachesPage(page, key)]).toEqual([key, false]);
  }
  for (const key of ['Control+KeyD', 'Alt+ArrowUp', 'KeyG']) {
    expect([key, await reachesPage(page, key)]).toEqual([key, true]);
  }
  expect(await other.state()).toEqual(before);
  await sideOf(game, 1).locator('.minofall-board').click();
  await game.hasStatus('playing');
  await page.locator('input').first().pressSequentially('was d');
  await expect(page.locator('input').first()).toHaveValue('was d');
  await game.hasStatus('paused');
});

test('a key that comes up in another window is not stuck, for either player', async ({
  page,
  mount,
  wait,
}) => {
  const game = await mount(PEOPLE);
  await page.keyboard.down('KeyA');
  await page.keyboard.down('ArrowLeft');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.call('resume');
  await wait(600);
  expect([await columnOf(game, 0), await columnOf(game, 1)]).toEqual([2, 2]);
});

test('the bot plays the same match at 30, 60 and 144 frames a second', async ({
  page,
  mount,
  wait,
}) => {
  const replays = new Set();
  for (const perSecond of [30, 60, 144]) {
    await page.reload();
    const game = await mount({ ...STARTED, opponent: 'bot', botLevel: 5 });
    await wait(5000, perSecond);
    await game.call('end');
    replays.add(await page.evaluate(() => host.games[0].round.getReplay()));
  }
  expect(replays.size).toBe(1);
  expect(openMatch([...replays][0]).games[1].stats.pieces).toBeGreaterThan(10);
});

test('the start screens and the keys of two players meet the accessibility rules', async ({
  page,
  mount,
}) => {
  await mount({ opponent: 'bot' });
  const people = await mount({ opponent: 'human', theme: 'dark' });
  await expectNoViolations(page);
  await people.button('Settings').click();
  await expect(people.root.getByRole('tab', { name: 'Player 2' })).toBeVisible();
  await expectNoViolations(page);
});

/** The page's animations wait at their start, so that a test can look at any instant of them. */
const holdAnimations = (page) =>
  page.addStyleTag({ content: '*, ::before { animation-play-state: paused !important }' });

/** The middle of an attack's lower edge, at this share of its animation. */
function headAt(attack, share) {
  const [animation] = attack.getAnimations();
  animation.currentTime = share * animation.effect.getComputedTiming().endTime;
  const { left, width, bottom } = attack.getBoundingClientRect();
  return { x: left + width / 2, y: bottom };
}

async function clearFour(game) {
  for (const action of ['rotateCw', 'right', 'right', 'right', 'right', 'hardDrop'])
    await game.call('dispatch', action);
}

test.describe('effects between boards', () => {
  test.use({ reducedMotion: 'no-preference' });
  const DUEL = { ...STARTED, ...WELL, opponent: 'bot', botLevel: 1, rules: ['modern'] };

  test("an attack goes from its board to the receiver's meter, in each layout", async ({
    page,
    mount,
  }) => {
    for (const [bots, width] of [
      [1, 900],
      [1, 360],
      [3, 900],
      [3, 360],
    ]) {
      await page.reload();
      await holdAnimations(page);
      const game = await mount({ ...DUEL, bots }, { width, height: 600 });
      await clearFour(game);
      const attack = game.root.locator('.minofall-attack[data-from="0"][data-to="1"]');
      await expect(attack).toHaveAttribute('data-rows', '4');
      const [own, other] = [await wellOf(game, 0), await wellOf(game, 1)];
      const meter = await sideOf(game, 1).getByRole('meter').boundingBox();
      expect((await attack.evaluate(headAt, 0)).x).toBeCloseTo(own.x + own.width / 2, -1);
      const end = await attack.evaluate(headAt, 0.9);
      expect(end.x).toBeCloseTo(meter.x + meter.width / 2, -1);
      expect(end.y).toBeCloseTo(other.y + other.height, -1);
      await attack.evaluate((it) => it.getAnimations()[0].finish());
      await expect(attack).toHaveCount(0);
    }
  });

  test('cancelled rows stay on their board, and a replay shows both', async ({
    page,
    mount,
    wait,
  }) => {
    await holdAnimations(page);
    const game = await mount(PEOPLE);
    await wait(200);
    await clearFour(game);
    await wait(200);
    for (const key of ['ArrowUp', ...Array(4).fill('ArrowRight'), 'Enter'])
      await page.keyboard.press(key);
    const shownOn = ({ root }) =>
      root
        .locator('.minofall-attacks > *')
        .evaluateAll((all) => all.map((it) => [it.className, it.dataset.rows]));
    const both = [
      ['minofall-attack', '4'],
      ['minofall-parry', '-4'],
    ];
    expect(await shownOn(game)).toEqual(both);
    await game.call('end');

    const replay = await page.evaluate(() => host.games[0].round.getReplay());
    const viewer = await mount({ replay });
    await viewer.root.getByRole('slider').press('End');
    expect(await shownOn(viewer)).toEqual([]);
    await viewer.button('Watch again').press('Enter');
    await wait(1000);
    expect(await shownOn(viewer)).toEqual(both);
  });

  test('nothing flies with reduced motion, or with the effects off', async ({ page, mount }) => {
    const isQuiet = async (props) => {
      const game = await mount({ ...DUEL, ...props });
      await clearFour(game);
      await expect(sideOf(game, 1).getByRole('meter')).toHaveAttribute('data-incoming', '4');
      return !(await game.root.locator('.minofall-attack').count());
    };
    await holdAnimations(page);
    expect(await isQuiet({ defaultSettings: { effects: 'off' } })).toBe(true);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await isQuiet({})).toBe(true);
  });

  test('the result waits for a knockout, and has the keys meanwhile', async ({ page, mount }) => {
    const game = await mount(DUEL);
    const opacity = await game.root.evaluate(async (root) => {
      const { handle } = host.games[0];
      while (handle.getState().status === 'playing') handle.dispatch('hardDrop');
      await new Promise((resolve) =>
        new MutationObserver(() => root.querySelector('.minofall-overlay') && resolve()).observe(
          root,
          {
            subtree: true,
            childList: true,
          },
        ),
      );
      const overlay = root.querySelector('.minofall-overlay');
      for (const animation of overlay.getAnimations()) animation.pause();
      return getComputedStyle(overlay).opacity;
    });
    expect(opacity).toBe('0');
    await expect(sideOf(game, 0).getByText('K.O.')).toBeVisible();
    await expect(game.button('Next round')).toBeFocused();
    await page.keyboard.press('Enter');
    await game.hasStatus('playing');
  });
});

test('the result of a replay keeps off the playback bar', async ({ page, mount }) => {
  for (const [width, height] of [
    [240, 320],
    [844, 390],
    [600, 560],
  ]) {
    for (const replay of [RACE.replay, recordMatch(2), recordMatch(8)]) {
      await clearGames(page);
      const { root } = await mount({ replay }, { width, height });
      await root.getByRole('slider').press('End');
      await expect(root.getByRole('slider')).toBeFocused();
      const card = await root.locator('.minofall-card').boundingBox();
      const bar = await root.locator('.minofall-playback').boundingBox();
      expect(card.y + card.height <= bar.y || card.x + card.width <= bar.x).toBe(true);
    }
  }
});

const LAYOUTS = [
  { opponent: 'bot', rules: ['modern'] },
  { opponent: 'human', rules: ['modern'] },
  { opponent: 'bot', rules: ['classic', { width: 30, height: 10 }] },
  { opponent: 'human', rules: ['console'] },
  { opponent: RACE },
];

function testFit(width, height) {
  test(`every opponent fits ${width}×${height || 'no height'}`, async ({ page, mount }) => {
    for (const props of LAYOUTS) {
      await clearGames(page);
      const game = await mount({ ...STARTED, ...props }, { width, height });
      expect(await game.root.boundingBox()).toMatchObject({ width, height: height || 560 });
      expect(await game.root.evaluate(findMisfits), JSON.stringify(props)).toEqual([]);
      const [own, other] = [await wellOf(game, 0), await wellOf(game, 1)];
      const { rules } = await game.state();
      expect(own.width / own.height).toBeCloseTo((rules.width + 0.3) / (rules.height + 0.3), 1);
      expect(Math.min(other.width, other.height)).toBeGreaterThan(12);
      if (props.opponent === 'human') expect(other.width).toBeCloseTo(own.width);
    }
  });
}

testFit(240, 320);
testFit(1200, 400);
testFit(700, 0);

test.describe('on a phone', () => {
  test.use(PHONE);
  testFit(360, 640);
  testFit(800, 360);

  test('two players are told what the second needs', async ({ mount }) => {
    const game = await mount({ opponent: 'human' }, { width: 360, height: 640 });
    await expect(game.root.getByText(/Player 2 needs a keyboard or a gamepad/)).toBeVisible();
  });

  test('a long name leaves the time to beat whole', async ({ page, mount }) => {
    const labels = { versus: { recording: 'W'.repeat(40) } };
    for (const [width, height] of [
      [240, 320],
      [360, 640],
      [844, 390],
    ]) {
      await clearGames(page);
      const game = await mount({ ...STARTED, opponent: RACE, labels }, { width, height });
      const overflowOf = (selector) =>
        game.root.locator(selector).evaluate((it) => it.scrollWidth - it.clientWidth);
      expect(await overflowOf('.minofall-to-beat')).toBe(0);
      await game.call('end');
      expect(await overflowOf('.minofall-card')).toBe(0);
    }
  });

  test("the bot's board is small, and a finger plays the player's", async ({ page, mount }) => {
    const game = await mount({ ...STARTED, ...WELL, opponent: 'bot' }, { width: 390, height: 740 });
    await game.root.scrollIntoViewIfNeeded();
    const [own, other] = [await wellOf(game, 0), await wellOf(game, 1)];
    expect(own.width).toBeGreaterThan(250);
    expect(other.width).toBeLessThan(own.width / 2.5);
    const before = await game.piece();
    const [finger] = await fingersOn(page);
    await finger.down({ x: own.x + own.width / 2, y: own.y + own.height / 2 });
    await finger.drag(-own.width * 0.22, 0, 300);
    await finger.up();
    expect((await game.piece()).x).toBe(before.x - 2);
  });
});

/** Names and figures that are cut off, and controls that leave the frame or lie on a board. */
function findHidden(root) {
  const frame = root.getBoundingClientRect();
  const wells = [...root.querySelectorAll('.minofall-well')].map((well) =>
    well.getBoundingClientRect(),
  );
  const selector =
    '.minofall-player-name, .minofall-small-figures, .minofall-touch button, .minofall-playback > *';
  const isHidden = (part) => {
    const { left, right, top, bottom, width } = part.getBoundingClientRect();
    const isOn = (box) =>
      left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1;
    const isOutside =
      left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    const isCut = part.textContent && part.scrollWidth > part.clientWidth + 1;
    return width && (isOutside || isCut || wells.some(isOn));
  };
  return [...root.querySelectorAll(selector)].filter(isHidden).map((part) => part.outerHTML);
}

function testManyBoards(width, height, leastWidth) {
  test(`two and three bots fit ${width}×${height}`, MATRIX, async ({ page, mount }) => {
    for (const bots of [2, 3]) {
      await clearGames(page);
      const props = { ...STARTED, opponent: 'bot', rules: ['modern'], bots };
      const game = await mount(props, { width, height });
      expect(await game.root.evaluate(findMisfits)).toEqual([]);
      expect(await game.root.evaluate(findHidden)).toEqual([]);
      const own = await wellOf(game, 0);
      expect(own.width).toBeGreaterThan(leastWidth);
      for (let side = 1; side <= bots; side++) {
        const well = await wellOf(game, side);
        expect(well.width).toBeGreaterThan(50);
        expect(well.width).toBeLessThan(own.width * 0.7);
        await expect(sideOf(game, side).getByRole('meter')).toBeVisible();
        await expect(sideOf(game, side).getByRole('img', { name: '0 of 2 wins' })).toBeVisible();
      }
      await game.call('end');
      const card = game.root.locator('[data-screen="result"]');
      await expect(card.getByRole('columnheader')).toHaveCount(bots + 1);
      expect(await card.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    }
  });

  test(
    `replays of three to eight boards fit ${width}×${height}`,
    MATRIX,
    async ({ page, mount }) => {
      for (const players of [3, 4, 5, 8]) {
        await clearGames(page);
        const viewer = await mount({ replay: recordMatch(players) }, { width, height });
        await expect(viewer.root.locator('.minofall-well')).toHaveCount(players);
        expect(await viewer.root.evaluate(findMisfits)).toEqual([]);
        expect(await viewer.root.evaluate(findHidden)).toEqual([]);
        expect((await wellOf(viewer, players - 1)).width).toBeGreaterThan(60);
      }
    },
  );
}

async function topOutAmongBots(mount, wait, box) {
  const game = await mount({ ...STARTED, opponent: 'bot', rules: ['modern'], bots: 3 }, box);
  await game.root.scrollIntoViewIfNeeded();
  while (!(await game.state()).outcome) await game.call('dispatch', 'hardDrop');
  await wait(100);
  return game;
}

test.describe('with more than two boards', () => {
  for (const box of casesOf([[600, 560, 200]], [[1280, 800, 300]])) testManyBoards(...box);

  test('a player who is out ends the round with Enter', async ({ page, mount, wait }) => {
    const game = await topOutAmongBots(mount, wait, { width: 900, height: 600 });
    await expect(game.button('End the round')).toBeFocused();
    await expectNoViolations(page);
    await page.keyboard.press('KeyP');
    await expect(game.button('Resume')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(game.button('End the round')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(game.button('Next round')).toBeFocused();
    await expectNoViolations(page);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);
    const smallest = [
      [360, 640, 180],
      [844, 390, 145],
    ];
    for (const box of casesOf(smallest, [[390, 844, 250]])) testManyBoards(...box);

    test('a player who is out ends the round with a tap', async ({ mount, wait }) => {
      const game = await topOutAmongBots(mount, wait, { width: 360, height: 640 });
      await game.button('End the round').tap();
      await game.hasStatus('over');
    });
  });
});
