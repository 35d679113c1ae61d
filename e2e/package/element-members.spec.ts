// The element's attributes, properties, methods and events.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { rootOf, test } from './element-site.ts';

const stateOf = (game) =>
  game.evaluate((element) => JSON.parse(JSON.stringify(element.getState())));
const PUZZLE = `board='["###....###"]' queue='["I"]' goal='{"lines": 1}'`;

test('attributes set the game, however they are typed, and events tell of it', async ({
  page,
  open,
}) => {
  await open(`<minofall-game rules=" Modern " level="3" autoStart ${PUZZLE} gravity="FALSE"
    countdown="false" undo="undo" paused="false" theme="dark"></minofall-game>`);
  const game = page.locator('minofall-game');
  await expect(rootOf(game)).toHaveAttribute('data-status', 'playing');
  await expect(rootOf(game)).toHaveAttribute('data-minofall-theme', 'dark');
  expect(await game.evaluate(({ level, goal, autoStart }) => [level, goal, autoStart])).toEqual([
    3,
    { lines: 1 },
    true,
  ]);
  await game.evaluate((element) => element.focus());
  for (const status of ['paused', 'playing']) {
    await page.keyboard.press('KeyP', { delay: 40 });
    await expect(rootOf(game)).toHaveAttribute('data-status', status);
  }
  await game.evaluate((element) => element.dispatch('hardDrop'));
  await expect(rootOf(game)).toHaveAttribute('data-status', 'over');
  expect(await page.evaluate(() => heard)).toMatchObject([
    { name: 'start' },
    { name: 'paused-change', detail: true },
    { name: 'paused-change', detail: false },
    { name: 'line-clear', detail: { count: 1, level: 3 } },
    { name: 'game-over', detail: { lines: 1 } },
  ]);
  await game.evaluate((element) => element.undo());
  await expect.poll(async () => (await stateOf(game)).lines).toBe(0);
  await game.evaluate((element) => element.removeAttribute('theme'));
  await expect(rootOf(game)).toHaveAttribute('data-minofall-theme', 'system');
});

test('properties that are set before the element is defined count, over attributes', async ({
  page,
  open,
}) => {
  await open(`<minofall-game rules="quatris"></minofall-game><script>
    Object.assign(document.querySelector('minofall-game'), {
      rules: { id: 'retro', options: { level: 9 } }, autoStart: true, undo: true, music: true,
      renderCell({ size }) {
        const coin = document.createElementNS('http://www.w3.org/2000/svg', 'circle');
        coin.setAttribute('r', size);
        return coin;
      },
    });
  </script>`);
  const game = page.locator('minofall-game');
  await expect(page.locator('.minofall-falling .minofall-cell circle')).toHaveCount(4);
  expect(await stateOf(game)).toMatchObject({ level: 9, rules: { id: 'retro' } });
  await game.evaluate((element) => element.openScreen('settings'));
  await page.getByRole('tab', { name: 'General' }).click();
  await expect(page.getByText('Music')).toBeVisible();
});

test('a call sees what was set just before it, and waits for code that is on its way', async ({
  page,
  open,
}) => {
  await open('');
  await page.waitForLoadState();
  const statuses = await page.evaluate(() =>
    ['modern', 'zen'].map((rules) => {
      const element = document.body.appendChild(document.createElement('minofall-game'));
      element.rules = rules;
      element.start();
      return element.getState()?.status;
    }),
  );
  expect(statuses).toEqual(['playing', undefined]);
  const started = () => page.evaluate(() => heard.map(({ detail }) => detail.settings.rules.id));
  await expect.poll(started).toEqual(['modern', 'zen']);
  await page.evaluate(() => {
    const element = document.querySelector('minofall-game');
    element.rules = 'quatris';
    element.restart();
    element.rules = 'retro';
    element.restart();
  });
  await expect.poll(started).toEqual(['modern', 'zen', 'quatris', 'retro']);
});

test('a pause acts at once, also while code loads or an attribute is bad', async ({
  page,
  open,
  complaints,
}) => {
  await page.route('**/variants-*.js', () => {});
  await open('<minofall-game auto-start countdown="false"></minofall-game>');
  const game = page.locator('minofall-game');
  await expect(rootOf(game)).toHaveAttribute('data-status', 'playing');
  const statusAfter = (changes, method = 'getTime') =>
    game.evaluate(
      (element, [changes, method]) => {
        Object.assign(element, changes)[method]();
        return element.getState().status;
      },
      [changes, method],
    );
  expect(await statusAfter({ paused: true })).toBe('paused');
  expect(await statusAfter({ paused: false })).toBe('playing');
  await statusAfter({ rules: 'nope', paused: true });
  await expect(rootOf(game)).toHaveAttribute('data-status', 'paused');
  expect(complaints.splice(0)).toEqual([expect.stringMatching(/rules must be .*modern.*zen/)]);
  await statusAfter({ rules: 'zen', paused: false });
  await expect(rootOf(game)).toHaveAttribute('data-status', 'playing');
  expect(await statusAfter({}, 'pause')).toBe('paused');
});

test('a listener can set a property and call a method while the game starts', async ({
  page,
  open,
}) => {
  await open(`<minofall-game auto-start></minofall-game><script>
    addEventListener('minofall-start', ({ target }) => {
      target.theme = 'dark';
      target.dispatch('hardDrop');
    });
  </script>`);
  await expect(rootOf(page)).toHaveAttribute('data-minofall-theme', 'dark');
  expect((await stateOf(page.locator('minofall-game'))).board.flat().filter(Boolean)).toHaveLength(
    4,
  );
  expect(await page.evaluate(() => heard)).toMatchObject([{ name: 'start' }]);
});

test('a match is played, and the replay of a variant opens', async ({ page, open }) => {
  await open(`<minofall-versus bot-level="1" wins="1" countdown="false" auto-start></minofall-versus>
    <minofall-game rules="retro" auto-start></minofall-game>`);
  await expect(page.locator('[data-status=playing]')).toHaveCount(2);
  await page.evaluate(async () => {
    const game = document.querySelector('minofall-game');
    game.dispatch('softDrop');
    game.end();
    const viewer = document.createElement('minofall-replay');
    viewer.replay = await heard.at(-1).detail.getReplay();
    document.body.append(viewer);
    document.querySelector('minofall-versus').end();
  });
  await expect(page.locator('minofall-replay').getByRole('slider')).toBeVisible();
  expect(await page.evaluate(() => heard.at(-1))).toMatchObject({
    name: 'round-over',
    detail: { winner: 1 },
  });
});

test.describe('a bad attribute', () => {
  test('is named in the console and in the box, whichever it is', async ({
    page,
    open,
    site,
    complaints,
  }) => {
    const [{ declarations }] = JSON.parse(
      readFileSync(join(site.folder, 'custom-elements.json')),
    ).modules;
    const takesAnyText = ['seed', 'scores-key', 'persist-key', 'replay'];
    const cases = declarations.flatMap(({ tagName, attributes }) =>
      attributes
        .filter(({ name }) => !takesAnyText.includes(name))
        .map(({ name }) => [tagName, name, 'wrong']),
    );
    cases.push(
      ...[
        ['goal', '{lines: 40}'],
        ['goal', '{"lines": 0}'],
        ['level', ''],
        ['board', '["#"]'],
        ['queue', '["?"]'],
        ['rules', '{"id": "zen", "options": {"x": 1}}'],
        ['rules', '{"id": "modern", "options": {"level": 99}}'],
        ['score-source', '/scores'],
        ['labels', '{"scor": "x"}'],
        ['keymap', '{"left": "A"}'],
      ].map((each) => ['minofall-game', ...each]),
    );
    await open(cases.map(([tag, name, text]) => `<${tag} ${name}='${text}'></${tag}>`).join(''));
    await expect(page.getByRole('alert')).toHaveText(
      cases.map(([tag, name]) => new RegExp(`^<${tag}>: .*\\b${name}\\b`)),
    );
    await expect(page.getByRole('alert').first()).toBeVisible();
    const shown = await page.getByRole('alert').allTextContents();
    expect(complaints.splice(0).sort()).toEqual(shown.sort());
  });

  test('that comes later leaves the game as it is, and one that is mended starts it', async ({
    page,
    open,
    complaints,
  }) => {
    await open('<minofall-game level="99" gravity="false" auto-start></minofall-game>');
    const game = page.locator('minofall-game');
    await expect(page.getByRole('alert')).toContainText('level must be');
    await game.evaluate((element) => element.setAttribute('level', '2'));
    await expect(rootOf(game)).toHaveAttribute('data-status', 'playing');
    const before = await stateOf(game);
    for (const name of ['theme', 'pace', 'goal']) {
      complaints.length = 0;
      await game.evaluate((element, name) => element.setAttribute(name, '0'), name);
      await expect
        .poll(() => complaints.splice(0))
        .toEqual([expect.stringContaining(`${name} must be`)]);
      expect(await stateOf(game)).toEqual(before);
      await game.evaluate((element, name) => element.removeAttribute(name), name);
    }
    await game.evaluate((element) => element.setAttribute('theme', 'terminal'));
    await expect(rootOf(game)).toHaveAttribute('data-minofall-theme', 'terminal');
    expect(await page.evaluate(() => heard.length)).toBe(1);
  });

  test('of an unknown name is named, unless it is HTML’s or a framework’s', async ({
    page,
    open,
    complaints,
  }) => {
    await open(`<minofall-game levle="3" id="a" class="b" title="c" tabindex="-1" data-v-1 aria-label="d"
      x-data hx-get="/" @click="e" _ngcontent-f></minofall-game>`);
    await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
    expect(complaints.splice(0)).toEqual(['<minofall-game>: There is no attribute "levle".']);
  });

  test('`replay` is named too, and the page hears of it', async ({ page, open, complaints }) => {
    await open('<minofall-replay replay="wrong"></minofall-replay>');
    await expect(page.getByRole('alert')).toBeVisible();
    expect(await page.evaluate(() => heard)).toMatchObject([{ name: 'error' }]);
    expect(complaints.splice(0)).toEqual([expect.stringContaining('<minofall-replay>: replay')]);
  });
});

test('a file that is missing is reported in the box', async ({ page, open, complaints }) => {
  await page.route('**/versus-*.js', (route) => route.abort());
  await open('<minofall-versus></minofall-versus>');
  await expect(page.getByRole('alert')).toContainText('must be beside minofall.js');
  await page.close();
  expect(complaints.splice(0).join()).toContain('must be beside minofall.js');
});
