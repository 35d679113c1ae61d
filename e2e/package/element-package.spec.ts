// The element as a dependency of an app that has no React.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { fromRoot } from '../../scripts/paths.ts';
import { complaintsOf } from '../complaints.ts';
import { tarballOf } from './pack.ts';
import { run } from './run.ts';
import { copyApp, TSC } from './scratch-app.ts';
import { serveFolder } from './serve.ts';

let app = '';

test.beforeAll(() => {
  app = copyApp('element');
  run(`npm install "${tarballOf('@minofall/element')}" "${tarballOf('@minofall/engine')}"`, app);
});

test('imports on a server', () => {
  expect(
    run(`node -e "import('@minofall/element').then(() => console.log('imported'))"`, app),
  ).toBe('imported');
});

test('has types that need no other package', () => {
  expect(run(`${TSC} --module nodenext types.ts`, app)).toBe('');
});

test('works through a bundler, with a game from the app’s own engine', async ({ page }) => {
  const complaints = complaintsOf(page);
  run('vite build', app);
  const server = await serveFolder(app, 'dist');
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator('minofall-versus [data-minofall]')).toHaveAttribute('lang', 'fr');
    await expect(page.locator('minofall-game .minofall-falling')).toBeVisible();
    await page.locator('minofall-game').evaluate((element) => element.game.dispatch('hardDrop'));
    await expect(page.locator('minofall-game [data-stat=score]')).not.toHaveText('0');
    expect(complaints).toEqual([]);
  } finally {
    await server.close();
  }
});

test('its manifest has each prop of the manual, in the same words', () => {
  const folder = join(app, 'node_modules/@minofall/element');
  const { customElements } = JSON.parse(readFileSync(join(folder, 'package.json')));
  const [{ declarations }] = JSON.parse(readFileSync(join(folder, customElements))).modules;
  const described = declarations.flatMap(({ members, events }) => [...members, ...events]);
  const rows = [
    ...readFileSync(fromRoot('docs/props.md'), 'utf8').matchAll(/^\| `(\w+)`.*\| (.+?) +\|$/gm),
  ];
  const others = rows.filter(
    ([, , meaning]) => !described.some(({ description }) => description === meaning),
  );
  expect(others.map(([, name]) => name).sort()).toEqual(
    [
      ...['screens', 'resultActions', 'tips', 'lessons'],
      ...['rules', 'renderCell'],
      ...['layer', 'nonce', 'unstyled', 'features'],
      // These two belong to `<TetrisCore>` and `<TetrisView>`.
      ...['features', 'game'],
    ].sort(),
  );
  expect(declarations[0].attributes).toContainEqual(
    expect.objectContaining({ name: 'auto-start', fieldName: 'autoStart', default: 'false' }),
  );
  expect(declarations[0].cssProperties.map(({ name }) => name)).toContain('--minofall-color-4');
});
