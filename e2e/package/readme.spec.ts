// Does what a new user does: runs the README's install, and pastes code from it and the playground.
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { fromRoot } from '../../scripts/paths.ts';
import { complaintsOf } from '../complaints.ts';
import { blocksIn, commandsIn } from './printed.ts';
import { run } from './run.ts';
import { copyApp, REACTS } from './scratch-app.ts';
import { serveFolder } from './serve.ts';

const INSTALL = commandsIn('README.md', 'tarballs');
const TSC =
  'tsc --noEmit --strict --skipLibCheck --target es2022 --module preserve --jsx react-jsx';

let app = '';

/** Like a fresh clone, but with the changes that are not yet committed. */
function cloneTo(folder) {
  const files = run('git ls-files --cached --others --exclude-standard', fromRoot()).split('\n');
  for (const file of files) {
    if (existsSync(fromRoot(file))) cpSync(fromRoot(file), join(folder, file));
  }
}

async function visit(outDir, look) {
  const server = await serveFolder(app, outDir);
  try {
    await look(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}

/** Puts each piece of code in a file of its own, then type-checks and builds the app. */
function paste(files) {
  const paths = Object.entries(files).map(([name, code]) => {
    writeFileSync(join(app, 'pasted', `${name}.tsx`), code);
    return `pasted/${name}.tsx`;
  });
  run(`${TSC} ${paths.join(' ')}`, app);
  run('vite build --mode development', app, { NODE_ENV: 'development' });
}

test.beforeAll(() => {
  app = copyApp('readme');
  mkdirSync(join(app, 'pasted'));
  cloneTo(join(app, '../minofall'));
  run(`npm install ${REACTS[19]}`, app);
  for (const command of INSTALL.split('\n')) run(command, app);
});

test('the page on installing prints the same commands', () => {
  expect(commandsIn('docs/install.md', 'tarballs')).toBe(INSTALL);
  expect(commandsIn('docs/install.md', 'git+')).toBe(commandsIn('README.md', 'git+'));
});

test('each component in the READMEs plays to its result', async ({ page }) => {
  const blocks = ['README.md', 'packages/react/README.md'].flatMap((path) => blocksIn(path, 'tsx'));
  expect(blocks).not.toEqual([]);
  paste({ ...blocks });
  const complaints = complaintsOf(page);
  await visit('dist', async (address) => {
    for (const index of blocks.keys()) {
      await page.goto(`${address}?${index}`);
      await page.getByRole('button', { name: 'Start' }).click();
      await expect(page.locator('.minofall-falling')).toBeVisible();
      await page.keyboard.press('KeyP');
      await page.getByRole('button', { name: 'End game' }).click();
      await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
    }
  });
  expect(complaints).toEqual([]);
});

test('the code in the engine’s README runs in Node', () => {
  const [code] = blocksIn('packages/engine/README.md', 'ts');
  writeFileSync(join(app, 'engine.ts'), `${code}\nconsole.log(playUpTo(5).lines);`);
  expect(Number(run('tsx engine.ts', app))).toBeGreaterThanOrEqual(5);
});

test('the playground gives the same install, and JSX and HTML that play after it', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  async function copy(name) {
    await page.getByRole('button', { name }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  run(`vite build apps/demo --outDir "${join(app, 'demo')}"`, fromRoot());
  await visit('demo', async (address) => {
    await page.goto(`${address}#/playground?rules=modern&level=7&language=pl&theme=dark`);
    expect(await copy('Copy commands')).toBe(INSTALL);
    paste({ playground: await copy('Copy JSX') });
    cpSync(join(app, '../minofall/packages/element/dist'), join(app, 'plain'), { recursive: true });
    writeFileSync(join(app, 'plain/index.html'), await copy('Copy HTML'));
  });

  const complaints = complaintsOf(page);
  for (const folder of ['dist', 'plain'])
    await visit(folder, async (address) => {
      await page.goto(`${address}?playground`);
      await expect(page.getByRole('application')).toContainText(/Poziom\s*7/);
      await expect(page.locator('[data-stat=score]')).not.toHaveText('0');
    });
  expect(complaints).toEqual([]);
});
