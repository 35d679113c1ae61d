// How the element gets on with the page around it.
import { expect } from '@playwright/test';
import { dropUntilOver, rootOf, SCRIPT, test } from './element-site.ts';
import { blocksIn } from './printed.ts';

const STILL = 'seed="7" gravity="false"';
const stateOf = (game) => game.evaluate((element) => element.getState());
const heardBy = (page) => page.evaluate(() => heard.map(({ name }) => name));

test('the two lines in the READMEs play a game to its result, and fetch nothing else', async ({
  page,
  open,
}) => {
  const [html] = blocksIn('README.md', 'html');
  expect(html.split('\n')).toHaveLength(2);
  for (const other of ['packages/element/README.md', 'docs/element.md']) {
    expect(blocksIn(other, 'html')[0]).toBe(html);
  }
  await open(html, { head: '' });
  const root = rootOf(page.locator('minofall-game'));
  await page.getByRole('button', { name: 'Start' }).click();
  await dropUntilOver(root);
  await expect(page.getByRole('group', { name: 'Game over' })).toContainText('points');
  expect(await heardBy(page)).toEqual(['start', 'game-over']);
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => name.match(/\w+(?=[-\w]*\.js)/) ?? []),
  );
  expect(fetched.sort()).toEqual(['game', 'listen', 'minofall']);
});

test('the page does not move when the script arrives', async ({ page, open }) => {
  const held = [];
  await page.route('**/minofall.js', (route) => held.push(route));
  await open(`${blocksIn('README.md', 'html')[0]}<p>After</p>`, { head: '' });
  const before = await page.getByText('After').boundingBox();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  expect(await page.getByText('After').boundingBox()).toEqual(before);
  expect((await rootOf(page).boundingBox()).height).toBe(560);
});

test('from another origin, under a strict policy and a hostile sheet, it looks the same and plays', async ({
  page,
  open,
  site,
}) => {
  const policy = `default-src 'none'; script-src 'self' ${site.address}; style-src 'self'; require-trusted-types-for 'script'`;
  const head = (sheets) => `<meta http-equiv="Content-Security-Policy" content="${policy}">
    ${sheets.map((name) => `<link rel="stylesheet" href="${name}.css">`).join('')}
    <script type="module" src="${site.address}minofall.js?ver=2"></script>`;
  const address = site.address.replace('127.0.0.1', 'localhost');
  const game = page.locator('minofall-game');
  const pictures = [];
  for (const sheets of [['size'], ['size', 'hostile']]) {
    await open('<minofall-game rules="zen" hint></minofall-game>', {
      lang: 'de',
      head: head(sheets),
      address,
    });
    await page.getByRole('button', { name: 'Optionen' }).click();
    await expect(page.getByRole('tab').first()).toBeVisible();
    pictures.push(await game.screenshot({ animations: 'disabled' }));
  }
  expect(pictures[1].equals(pictures[0])).toBe(true);
  await game.evaluate((element) => Object.assign(element, { mode: 'auto', pace: 4 }).start());
  await expect.poll(async () => (await stateOf(game)).score).toBeGreaterThan(0);
});

test('two copies of the script do no harm', async ({ page, open }) => {
  const head = `${SCRIPT}<script type="module" src="package/dist/minofall.js"></script>`;
  await open('<minofall-game auto-start></minofall-game><minofall-versus></minofall-versus>', {
    head,
  });
  await page.waitForLoadState();
  await expect(page.locator('.minofall-falling')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
});

test('CSS variables and `hidden` reach it, and it leaves the page’s styles alone', async ({
  page,
  open,
}) => {
  await open(
    '<div style="--minofall-background: rgb(1, 2, 3)"><minofall-game></minofall-game></div>',
  );
  await expect(rootOf(page)).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  expect((await rootOf(page).boundingBox()).height).toBe(560);
  expect(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
  ).toEqual([0, 0]);
  await page.locator('minofall-game').evaluate((element) => {
    element.style.display = 'block';
    element.hidden = true;
  });
  await expect(rootOf(page)).toBeHidden();
});

test('a name that is typed does not set off the page’s shortcuts', async ({ page, open }) => {
  await open('<minofall-game auto-start autofocus rules="modern"></minofall-game>');
  await dropUntilOver(rootOf(page));
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.evaluate(() => {
    for (const type of ['keydown', 'keypress', 'keyup']) {
      addEventListener(type, ({ key }) => key === '/' && heard.push({ name: 'search' }));
    }
  });
  await page.keyboard.type('a/b', { delay: 40 });
  await expect(page.getByRole('textbox')).toHaveValue('a/b');
  expect(await heardBy(page)).not.toContain('search');
});

test.describe('slots', () => {
  test('the manual’s result screen shows the score and starts the next game', async ({
    page,
    open,
  }) => {
    const html = blocksIn('docs/element.md', 'html').find((block) => block.includes('slot='));
    await open(`${html}<script src="shop.js"></script>`);
    const game = page.locator('minofall-game');
    await expect(page.getByText('You scored')).toBeHidden();
    await page.getByRole('button', { name: 'Start' }).click();
    await dropUntilOver(rootOf(game));
    await expect(page.locator('output')).toHaveText(`${(await stateOf(game)).score}`);
    await expect(page.getByRole('button', { name: 'Once more' })).toBeFocused();
    await page.getByRole('button', { name: 'Once more' }).click();
    await expect(rootOf(game)).toHaveAttribute('data-status', 'playing');
    await expect(rootOf(game)).toBeFocused();
  });

  test('for actions look like the result’s own buttons', async ({ page, open }) => {
    await open(`<minofall-game auto-start high-scores="false">
      <a slot="result-actions" href="#">Share</a><button slot="result-actions">Print</button>
    </minofall-game>`);
    await expect(rootOf(page)).toHaveAttribute('data-status', 'playing');
    await page.locator('minofall-game').evaluate((element) => element.end());
    const looksOf = (text) =>
      page.getByText(text, { exact: true }).evaluate((action) => {
        const { color, backgroundColor, border, font, minHeight } = getComputedStyle(action);
        return { color, backgroundColor, border, font, minHeight };
      });
    for (const text of ['Share', 'Print'])
      expect(await looksOf(text)).toEqual(await looksOf('Menu'));
  });

  test('replace the start and pause screens for as long as they are filled', async ({
    page,
    open,
  }) => {
    await open('<minofall-game><p slot="start">Hello</p><p slot="pause">Wait</p></minofall-game>');
    await expect(rootOf(page)).toBeVisible();
    await expect(page.getByText('Hello')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Start' })).toHaveCount(0);
    await page.getByText('Hello').evaluate((slotted) => slotted.remove());
    await page.getByRole('button', { name: 'Start' }).click();
    await page.keyboard.press('KeyP', { delay: 40 });
    await expect(page.getByText('Wait')).toBeVisible();
    await page.keyboard.press('KeyP', { delay: 40 });
    await expect(rootOf(page)).toHaveAttribute('data-status', 'playing');
  });
});

test.describe('a move', () => {
  const MOVES = {
    'to another parent': async (element) => document.querySelector('aside').append(element),
    'after a time off the page': async (element) => {
      element.remove();
      for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
      document.querySelector('aside').append(element);
    },
    'into a frame': async (element) => frames[0].document.body.append(element),
  };

  for (const [name, move] of Object.entries(MOVES)) {
    test(`${name} keeps the game, paused, with its styles and keys`, async ({ page, open }) => {
      await open(`<minofall-game ${STILL} auto-start auto-focus></minofall-game><aside></aside>
        <iframe width="600" height="600" srcdoc="<body>"></iframe>`);
      await expect(rootOf(page)).toBeFocused();
      const game = await page.locator('minofall-game').elementHandle();
      await game.evaluate((element) => element.dispatch('hardDrop'));
      const before = await stateOf(game);
      await game.evaluate(move);
      const scope = name.includes('frame') ? page.frameLocator('iframe') : page;
      await expect(rootOf(scope)).toHaveCSS('height', '560px');
      expect(await stateOf(game)).toMatchObject({
        status: 'paused',
        board: before.board,
        piece: before.piece,
      });
      await scope.getByRole('button', { name: 'Resume' }).last().click();
      await page.keyboard.press('ArrowLeft', { delay: 40 });
      await expect(scope.locator('.minofall-falling')).toBeVisible();
      expect((await stateOf(game)).piece.x).toBe(before.piece.x - 1);
    });
  }

  for (const tag of ['game', 'versus', 'replay']) {
    test(`off the page for good lets <minofall-${tag}> be collected`, async ({
      page,
      open,
      complaints,
    }) => {
      await open('', {});
      await page.waitForLoadState();
      await page.evaluate(async (tag) => {
        const element = document.createElement(`minofall-${tag}`);
        Object.assign(element, { autoStart: true, persistKey: 'kept', mode: 'auto', sound: true });
        document.body.append(element);
        window.weak = new WeakRef(element);
        while (!heard.length) await new Promise(requestAnimationFrame);
        element.openScreen?.('settings');
        for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
        element.remove();
        heard.length = 0;
      }, tag);
      const isGone = async () => {
        await page.requestGC();
        return page.evaluate(() => !weak.deref());
      };
      await expect.poll(isGone).toBe(true);
      if (tag === 'replay') expect(complaints.pop()).toContain('The text is empty');
    });
  }
});

test.describe('the language', () => {
  const STARTS = {
    'de-AT': 'de',
    ES: 'es',
    'fr-CA': 'fr',
    ja: 'ja',
    pl: 'pl',
    pt: 'pt-BR',
    pt_BR: 'pt-BR',
    sv: 'en',
    '': 'en',
  };

  test('follows the nearest `lang`, and keeps the game through a change', async ({
    page,
    open,
  }) => {
    await open(
      `<div><minofall-game ${STILL} auto-start></minofall-game></div><aside lang="fr"></aside>`,
      { lang: 'pl' },
    );
    await expect(rootOf(page)).toHaveAttribute('lang', 'pl');
    await expect(rootOf(page)).toContainText('Wynik');
    for (const [tag, locale] of Object.entries(STARTS)) {
      await page.evaluate((tag) => document.documentElement.setAttribute('lang', tag), tag);
      await expect(rootOf(page)).toHaveAttribute('lang', locale);
    }
    const game = page.locator('minofall-game');
    await game.evaluate((element) => document.querySelector('aside').append(element));
    await expect(rootOf(page)).toHaveAttribute('lang', 'fr');
    await game.evaluate((element) => element.setAttribute('lang', 'ja'));
    await expect(rootOf(page)).toHaveAttribute('lang', 'ja');
    await game.evaluate((element) =>
      Object.assign(element, { language: { locale: 'sv', score: 'Poäng' } }),
    );
    await expect(rootOf(page)).toContainText('Poäng');
    expect(await heardBy(page)).toEqual(['start']);
  });

  test('that is slow holds up neither the start nor a call', async ({ page, open }) => {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(/\/(de|fr)-[^/]+\.js$/, (route) => released.then(() => route.continue()));
    await open(`<minofall-game ${STILL} auto-start></minofall-game>`, { lang: 'de' });
    await expect(rootOf(page)).toHaveAttribute('lang', 'en');
    const game = page.locator('minofall-game');
    await game.evaluate((element) => element.setAttribute('lang', 'fr'));
    await game.evaluate((element) => element.end());
    await expect(rootOf(page)).toHaveAttribute('data-status', 'over');
    release();
    await expect(rootOf(page)).toHaveAttribute('lang', 'fr');
  });

  test('is English while its file cannot be loaded', async ({ page, open, complaints }) => {
    await page.route('**/de-*.js', (route) => route.abort());
    await open('<minofall-game></minofall-game>', { lang: 'de' });
    await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
    await expect.poll(() => complaints.join()).toContain('could not be loaded');
    await expect(rootOf(page)).toHaveCSS('opacity', '1');
    await page.close();
    complaints.length = 0;
  });
});
