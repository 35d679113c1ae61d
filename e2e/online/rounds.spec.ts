import { modernRules } from '@minofall/engine';
import { verifyMatch } from '@minofall/engine/match';
import { expectNoViolations } from '../component/fixtures.ts';
import { createWire, expect, resultsOf, setHidden, stateOf, test, timeOf } from './fixtures.ts';
import {
  buttonOf,
  getReady,
  inPlay,
  joinRoom,
  makeRoom,
  placesOf,
  playersOf,
  screenOf,
  topOut,
  watchRoom,
} from './steps.ts';

const columnOf = async (root) => (await stateOf(root)).piece.x;
const stackOf = async (root) => (await stateOf(root)).board.flat().filter(Boolean).length;

/** A round of the page against a guest. */
async function againstGuest(root, guest, options = { wins: 1 }) {
  const rival = await guest({ kind: 'join', code: await makeRoom(root, options) }, 'Bo');
  rival.send('ready', true);
  await expect(root.getByText('1 of 2 ready')).toBeVisible();
  await buttonOf(root, 'I am ready').click();
  await inPlay(root);
  return rival;
}

test('three players and a late spectator finish a round, through a reload and a hidden tab', async ({
  visit,
  server,
}) => {
  const [ann, bo, cy, spectator] = await Promise.all(
    ['Ann', 'Bo', 'Cy', 'Di'].map((name) => visit({ name })),
  );
  const code = await makeRoom(ann, { wins: 1 });
  await joinRoom(bo, code);
  await joinRoom(cy, code);
  await getReady(ann, bo, cy);

  await setHidden(cy, true);
  const hiddenAt = await timeOf(cy);
  await bo.page().keyboard.press('Space');
  await expect.poll(() => stackOf(bo)).toBe(4);
  await watchRoom(spectator, code);
  await expect(spectator.locator('.minofall-duel-grid .minofall-side')).toHaveCount(3);
  await bo.page().reload();
  await inPlay(bo);
  await expect(bo.locator('.minofall-player-name').first()).toHaveText('Bo');
  expect(await stackOf(bo)).toBe(4);
  await expect(bo).toBeFocused();

  // The server would have taken over a board that was quiet for this long.
  await expect.poll(() => timeOf(cy), { intervals: [200] }).toBeGreaterThan(hiddenAt + 3500);
  await setHidden(cy, false);
  await expect(cy).toHaveAttribute('data-status', 'playing');
  await expect(cy.getByRole('alert')).toHaveCount(0);

  await topOut(ann);
  await expect(ann.getByText('The others play on', { exact: true })).toBeVisible();
  await topOut(bo);

  const everyone = [ann, bo, cy, spectator];
  const places = [
    ['1st', 'Cy'],
    ['2nd', 'Bo'],
    ['3rd', 'Ann'],
  ];
  for (const root of everyone) expect(await placesOf(root)).toEqual(places);
  const [first, ...others] = (await Promise.all(everyone.map(resultsOf))).flat();
  expect(first).toMatchObject({
    ...{ winner: 2, reason: 'topOut', places: [3, 2, 1], wins: [0, 0, 1], isFinal: true },
    ...{ names: ['Ann', 'Bo', 'Cy'], side: 0 },
  });
  expect(others).toEqual([1, 2, null].map((side) => ({ ...first, side })));
  const [{ replay, expect: game }] = server.results;
  expect(first.replay).toBe(replay);
  expect(verifyMatch(first.replay, { expect: game })).toMatchObject({
    ok: true,
    winner: 2,
    places: [3, 2, 1],
  });
  await expect(cy.locator('.minofall-moment')).toHaveText('You win!');
  await expect(ann.locator('.minofall-headline')).toHaveText('3rd');
  for (const root of [ann, bo, spectator])
    await expect(root.locator('.minofall-moment')).toHaveCount(0);
  await expect(spectator.locator('.minofall-knockout')).toHaveCount(2);
  await expectNoViolations(cy.page());

  await bo.page().reload();
  expect(await placesOf(bo)).toEqual(places);
  expect(await resultsOf(bo)).toEqual([]);
});

test('a key shows at once with the network held back, renders nothing, and outlasts a takeover', async ({
  visit,
  guest,
}) => {
  const wire = createWire();
  const root = await visit({}, { prepare: wire.prepare });
  await againstGuest(root, guest);
  wire.hold();
  const moved = await root.evaluate(async (element) => {
    const drawn = () => element.querySelector('.minofall-board').innerHTML;
    await new Promise(requestAnimationFrame);
    const before = {
      picture: drawn(),
      renders: host.renders,
      x: host.handles[0].getState().piece.x,
    };
    for (const type of ['keydown', 'keyup'])
      element.dispatchEvent(new KeyboardEvent(type, { code: 'ArrowLeft', bubbles: true }));
    const isDrawn = drawn() !== before.picture;
    await Promise.resolve();
    const columns = host.handles[0].getState().piece.x - before.x;
    return { isDrawn, columns, renders: host.renders - before.renders };
  });
  expect(moved).toEqual({ isDrawn: true, columns: -1, renders: 0 });

  await root.page().keyboard.down('ArrowLeft');
  await expect.poll(() => timeOf(root), { intervals: [100] }).toBeGreaterThan(3600);
  wire.release();
  await expect(root.getByRole('alert')).toHaveText(/did not reach the server/);
  await expect.poll(() => columnOf(root)).toBeLessThanOrEqual(0);
});

test('a dropped connection says so, and returns to the round', async ({ visit, guest }) => {
  const wire = createWire();
  const root = await visit({ hasActions: true }, { prepare: wire.prepare });
  const rival = await againstGuest(root, guest);
  await expect(root.locator('.minofall-banners [role="status"]')).toBeEmpty();
  await wire.cut();
  await expect(
    root.getByRole('status').filter({ hasText: 'The connection is lost' }),
  ).toBeVisible();
  const column = await columnOf(root);
  await root.page().keyboard.press('ArrowLeft');
  expect(await columnOf(root)).toBe(column - 1);

  wire.isDown = false;
  await expect(root.locator('[data-connection]')).toHaveText('Connected');
  await expect(root.locator('.minofall-banners [role="status"]')).toHaveText('Connected');
  await expect(root).toHaveAttribute('data-status', 'playing');
  rival.leave();
  await expect(screenOf(root, 'result')).toContainText('You win!');
  await expect(screenOf(root, 'result')).toContainText(/Bo. has left/);
  await expect(screenOf(root, 'result').getByRole('link', { name: 'Share' })).toBeVisible();
  await expect(buttonOf(root, 'I am ready')).toBeFocused();
  expect(await resultsOf(root)).toMatchObject([{ winner: 0, reason: 'ended' }]);
});

test('nothing pauses or restarts a round, and leaving it asks first', async ({ visit, guest }) => {
  const root = await visit({ keymap: { boss: ['KeyB'] } });
  const page = root.page();
  const rival = await againstGuest(root, guest);
  await expect(root.locator('[data-command="pause"]')).toHaveCount(0);
  await expectNoViolations(page);
  await page.keyboard.press('KeyP');
  await page.keyboard.press('KeyB');
  await expect(screenOf(root, 'boss')).toBeVisible();
  await expect(root).toHaveAttribute('data-status', 'playing');
  await page.keyboard.press('KeyB');
  await page.evaluate(() => {
    host.handles[0].pause();
    host.handles[0].restart();
  });
  await expect(root.getByText('Click your board to play')).toBeHidden();
  await page.getByLabel('Notes').focus();
  await expect(root.getByText('Click your board to play')).toBeVisible();
  const time = await timeOf(root);
  await expect.poll(() => timeOf(root)).toBeGreaterThan(time + 200);

  await root.focus();
  await page.keyboard.press('Escape');
  await expect(buttonOf(root, 'Stay')).toBeFocused();
  await expectNoViolations(page);
  await page.keyboard.press('Space');
  await expect(root).toBeFocused();
  await buttonOf(root, 'Leave').click();
  await buttonOf(root.getByRole('alertdialog'), 'Leave').click();
  await expect(buttonOf(root, 'Quick match')).toBeFocused();
  await expect.poll(() => rival.get().room.players).toMatchObject([{ name: 'Bo', wins: 1 }]);
  expect(await resultsOf(root)).toEqual([]);
});

test('a round leaves focus with one who is typing beside it', async ({ visit, guest }) => {
  const root = await visit({ join: 'quick' });
  const notes = root.page().getByLabel('Notes');
  await expect(playersOf(root)).toHaveCount(1);
  await notes.focus();
  await guest({ kind: 'quick' });
  await inPlay(root);
  await expect(root.locator('.minofall-player-name')).toHaveText(['You', /^Player \d$/]);
  await notes.page().keyboard.type('z c');
  await expect(notes).toHaveValue('z c');
  expect(await stackOf(root)).toBe(0);
});

for (const [screen, label, end] of [
  ['result', 'Rematch', () => host.handles[0].end()],
  ['problem', 'Try again', undefined],
]) {
  test(`the drop key presses nothing as the ${screen} appears`, async ({
    visit,
    guest,
    server,
  }) => {
    const root = await visit();
    const page = root.page();
    await againstGuest(root, guest);
    // The filter goes by this clock, so a slow machine cannot outlast it.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
      addEventListener('click', () => Object.assign(host, { isClicked: true }));
    });
    await (end ? page.evaluate(end) : server.close());
    await expect(buttonOf(root, label)).toBeFocused();
    await page.keyboard.press('Space', { delay: 80 });
    expect(await page.evaluate(() => host.isClicked)).toBeUndefined();
  });
}

test.describe('with two rows to clear', () => {
  const board = ['####..####', '####..####', '#.########'];
  test.use({ serverOptions: { games: { rows: { rules: modernRules(), board, queue: ['O'] } } } });

  test("an attack reaches the other's meter, and each has their own handling but one pace", async ({
    visit,
  }) => {
    const defaultSettings = { repeat: { delay: 50, rate: 10 }, pace: 0.5, gravity: false };
    const [ann, bo] = await Promise.all([visit({ defaultSettings }), visit()]);
    await joinRoom(bo, await makeRoom(ann));
    await getReady(ann, bo);
    const game = await ann
      .page()
      .evaluate(() => ({ ...host.game.settings, rules: null, repeat: host.game.getRepeat() }));
    expect(game).toMatchObject({ repeat: defaultSettings.repeat, pace: 1, gravity: true });
    await ann.page().keyboard.press('Space');
    await expect.poll(async () => (await stateOf(bo)).incoming).toBe(1);
    await expect(bo.locator('[data-side="1"] [data-stat="lines"]')).toContainText('2');
  });

  test('among three, everyone sees whom an attack goes to', async ({ visit, guest }) => {
    const [ann, bo] = await Promise.all([visit(), visit()]);
    const code = await makeRoom(ann);
    await joinRoom(bo, code);
    (await guest({ kind: 'join', code })).send('ready', true);
    for (const root of [ann, bo]) {
      // An attack is removed when its animation ends.
      const content = '.minofall-attack { animation-play-state: paused !important }';
      await root.page().addStyleTag({ content });
      await buttonOf(root, 'I am ready').click();
    }
    await inPlay(ann);
    await ann.page().keyboard.press('Space');
    await expect(ann.locator('.minofall-attack[data-from="0"][data-to="1"]')).toHaveCount(1);
    await expect(bo.locator('.minofall-attack[data-from="1"][data-to="0"]')).toHaveCount(1);
  });
});

test.describe('with a countdown of two seconds', () => {
  test.use({ serverOptions: { limits: { countdownMs: 2000, breakMs: 1500 } } });

  test('a series has a break between its rounds, and then a rematch', async ({ visit, guest }) => {
    const root = await visit({ name: 'Ann' });
    const rival = await againstGuest(root, guest, {});
    await root.page().evaluate(() => host.handles[0].end());
    await expect(root.getByRole('timer')).toHaveText(/Next round in \d s/);
    await expect(root.locator('[data-figure="wins"]')).toHaveText('0 – 1');
    await expect(root.locator('.minofall-countdown')).toBeVisible();
    await expect(root).toBeFocused();
    await inPlay(root);
    await root.page().evaluate(() => host.handles[0].end());
    await expect(buttonOf(root, 'Rematch')).toBeFocused();
    expect(await resultsOf(root)).toMatchObject([
      { wins: [0, 1], isFinal: false },
      { wins: [0, 2], isFinal: true },
    ]);
    await root.page().keyboard.press('Enter');
    rival.send('ready', true);
    await expect(root.locator('[data-wins="0"]')).toHaveCount(2);
  });
});

test.describe('with no break', () => {
  test.use({ serverOptions: { limits: { breakMs: 0 } } });

  test('each round still has its result', async ({ visit, guest }) => {
    const root = await visit();
    await againstGuest(root, guest, {});
    await root.page().evaluate(() => host.handles[0].end());
    await expect.poll(() => resultsOf(root)).toMatchObject([{ wins: [0, 1], isFinal: false }]);
    await inPlay(root);
  });
});

test('a quick match offers the bot, which gives way to the first player who comes', async ({
  visit,
  guest,
}) => {
  const root = await visit({ join: 'quick', gameName: 'hard', name: 'Ann' });
  await expect(playersOf(root)).toHaveText(['Ann']);
  await buttonOf(root, 'Play the bot while you wait').click();
  await expect(root.locator('.minofall-player-name')).toHaveText(['You', 'Bot']);
  await expect(root.getByText('Still waiting for a player')).toBeVisible();
  await inPlay(root);
  expect((await stateOf(root)).rules.options.pieces).toBe('hard');
  await root.page().evaluate(() => host.handles[0].end());
  await expect(screenOf(root, 'result')).toContainText('Waiting for another player');
  await root.page().keyboard.press('Enter');
  await expect(root).toHaveAttribute('data-status', 'playing');

  const rival = await guest({ kind: 'quick', game: 'hard' }, 'Bo');
  await expect(root.locator('.minofall-player-name')).toHaveText(['Ann', 'Bo']);
  await inPlay(root);
  await expect(root).toBeFocused();
  rival.leave();
  await expect.poll(() => resultsOf(root)).toMatchObject([{ names: ['Ann', 'Bo'], winner: 0 }]);

  const newcomer = await visit({ join: 'quick', gameName: 'hard' });
  await expect(screenOf(newcomer, 'room')).toContainText('1 of 2 ready');
  await buttonOf(newcomer, 'Leave').click();
  await expect(screenOf(root, 'result')).toContainText('Waiting for another player');
  await buttonOf(root, 'Play again').click();
  await expect(buttonOf(root, 'Play the bot while you wait')).toBeFocused();
});
