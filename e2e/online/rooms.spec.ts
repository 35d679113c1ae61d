import { zenRules } from '@minofall/engine/variants';
import { expectNoViolations } from '../component/fixtures.ts';
import { errorsOf, expect, stateOf, test } from './fixtures.ts';
import { buttonOf, giveName, inPlay, joinRoom, makeRoom, playersOf, screenOf } from './steps.ts';

const show = (root, games) => root.page().evaluate((all) => host.show(all), games);
const namesIn = (connection) => () => connection.get().room.players.map(({ name }) => name);

test('a maker sets up the room, shares its link and removes a player', async ({ visit, guest }) => {
  const maker = await visit({}, { permissions: ['clipboard-read', 'clipboard-write'] });
  const page = maker.page();
  await expect(maker.getByRole('radio')).toHaveCount(5);
  await expectNoViolations(page);
  // Each of these letters is a key of the game.
  await maker.getByLabel('Your name').pressSequentially('mr <b>x z');
  await maker.getByRole('radio', { name: 'Classic' }).check();
  const code = await makeRoom(maker);
  await expect(buttonOf(maker, 'I am ready')).toBeFocused();
  await buttonOf(maker, 'Copy link').click();
  await expect(buttonOf(maker, 'Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).searchParams.get('minofall-room')).toBe(code);

  const friend = await visit({}, { query: `&minofall-room=${code}` });
  await expect(friend.getByText('Classic · First to: 2')).toBeVisible();
  await guest({ kind: 'join', code }, 'Bo');
  await guest({ kind: 'join', code }, 'Bo');
  await guest({ kind: 'watch', code });
  await expect(playersOf(maker)).toHaveText(['mr <b>x z', 'Player 2', '#3 Bo', '#4 Bo']);
  await expect(maker.getByText('1 spectator')).toBeVisible();
  await expectNoViolations(page);
  expect(await friend.page().evaluate(() => document.activeElement.localName)).toBe('body');

  await giveName(friend, 'Cy');
  await friend.page().keyboard.press('Enter');
  await expect(playersOf(maker)).toHaveText(['mr <b>x z', '#2 Bo', '#3 Bo', 'Cy']);
  await expect(buttonOf(friend, 'I am ready')).toBeFocused();

  await maker.getByRole('button', { name: /Remove.*Cy/ }).click();
  await expect(friend.getByRole('alert')).toHaveText('The host has removed you from the room.');
  await expect(buttonOf(maker, 'I am ready')).toBeFocused();
  expect(await errorsOf(friend)).toEqual(['removed']);

  await buttonOf(friend, 'Menu').click();
  await joinRoom(friend, link);
  await expect(friend.locator('.minofall-code')).toHaveText(code);

  await buttonOf(maker, 'Leave').click();
  await page.reload();
  await expect(maker.getByLabel('Your name')).toHaveValue('mr <b>x z');
});

test('a name that is typed in the room counts without Save', async ({ visit, guest }) => {
  const maker = await guest({ kind: 'make' }, 'A');
  const root = await visit({ join: maker.get().room.code });
  await giveName(root, 'Cy');
  await buttonOf(root, 'I am ready').click();
  await expect
    .poll(() => maker.get().room.players)
    .toMatchObject([{ name: 'A' }, { name: 'Cy', isReady: true }]);
});

test('takes one seat, keeps it through a reload, and gives it up with a change or an unmount', async ({
  visit,
  guest,
  server,
}) => {
  const [first, second] = [await guest({ kind: 'make' }, 'A'), await guest({ kind: 'make' }, 'B')];
  const props = { server: server.url, name: 'Ann', join: first.get().room.code };
  const root = await visit(props);
  await expect(playersOf(root)).toHaveText(['A', 'Ann']);
  const { id } = first.get().room.players[1];
  await root.page().reload();
  await expect(playersOf(root)).toHaveText(['A', 'Ann']);
  expect(first.get().room.players[1].id).toBe(id);

  await show(root, [{ ...props, join: second.get().room.code }]);
  await expect(playersOf(root)).toHaveText(['B', 'Ann']);
  await expect.poll(namesIn(first)).toEqual(['A']);
  await show(root, []);
  await expect.poll(namesIn(second)).toEqual(['B']);
  expect(await errorsOf(root)).toEqual([]);
});

test('two games on one page each have a seat, and each gets its own back', async ({ visit }) => {
  const both = await visit([{}, {}], { viewport: { width: 1200, height: 700 } });
  const [left, right] = [both.nth(0), both.nth(1)];
  await giveName(left, 'Left');
  await giveName(right, 'Right');
  await joinRoom(right, await makeRoom(left));
  await both.page().reload();
  await expect(left.getByRole('listitem').filter({ hasText: 'You' })).toContainText('Left');
  await expect(right.getByRole('listitem').filter({ hasText: 'You' })).toContainText('Right');
});

test('a server that is down says so, and can be tried again', async ({ visit }) => {
  const prepare = (page) => page.route('**/games', (route) => route.abort());
  const root = await visit({ join: 'quick', languageName: 'polish' }, { prepare });
  await expect(root.getByRole('alert')).toContainText('Nie można połączyć się z serwerem');
  await expectNoViolations(root.page());
  await root.page().unroute('**/games');
  await root.getByRole('button').click();
  await expect(screenOf(root, 'room')).toContainText('Szybki mecz');
  expect(await errorsOf(root)).toEqual(['unreachable']);
});

test('a server of another version says so', async ({ visit }) => {
  const prepare = (page) =>
    page.route('**/games', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, json: { ...(await response.json()), protocol: 1000 } });
    });
  const root = await visit({}, { prepare });
  await expect(root.getByRole('alert')).toContainText('different versions');
  await expect(buttonOf(root, 'Reload the page')).toBeVisible();
  expect(await errorsOf(root)).toEqual(['version']);
});

test.describe('with room for one room', () => {
  test.use({ serverOptions: { limits: { rooms: 1 } } });

  test('a full server says so, and so does one that closes', async ({ visit, guest, server }) => {
    const other = await guest({ kind: 'make' });
    const root = await visit();
    await buttonOf(root, 'Make a room').click();
    await expect(root.getByRole('alert')).toHaveText('The server is full.');
    await expect(buttonOf(root, 'Try again')).toBeFocused();
    await buttonOf(root, 'Menu').click();
    await joinRoom(root, other.get().room.code);
    await server.close();
    await expect(root.getByRole('alert')).toHaveText('The server is shutting down.');
    expect(await errorsOf(root)).toEqual(['serverFull', 'shuttingDown']);
  });
});

test.describe("with a host's own rules", () => {
  const zen = { title: 'Zen sprint', rules: zenRules(), goal: { lines: 10 } };
  test.use({ serverOptions: { games: { zen, classic: {} } } });

  test('only a page that has them plays that game', async ({ visit, guest }) => {
    const other = await guest({ kind: 'make', game: 'zen' });
    const { code } = other.get().room;
    const without = await visit({ join: code });
    await expect(without.getByRole('alert')).toContainText('does not have the rules');
    expect(await errorsOf(without)).toEqual(['unknownRules']);
    await buttonOf(without, 'Menu').click();
    await buttonOf(without, 'Quick match').click();
    await expect(screenOf(without, 'room')).toContainText('Classic');

    const root = await visit({ join: code, hasZen: true });
    await expect(screenOf(root, 'room')).toContainText('Zen sprint');
    other.send('ready', true);
    await buttonOf(root, 'I am ready').click();
    await inPlay(root);
    expect(await stateOf(root)).toMatchObject({ rules: { id: 'zen' }, goal: { lines: 10 } });
  });

  test('the bot plays it with its goal', async ({ visit }) => {
    const root = await visit({ join: 'quick', hasZen: true });
    await buttonOf(root, 'Play the bot while you wait').click();
    await expect(root).toHaveAttribute('data-status', 'playing');
    expect(await stateOf(root)).toMatchObject({ rules: { id: 'zen' }, goal: { lines: 10 } });
  });
});
