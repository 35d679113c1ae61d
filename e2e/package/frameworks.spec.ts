import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { complaintsOf } from '../complaints.ts';
import { dropUntilOver, rootOf } from './element-site.ts';
import { tarballOf } from './pack.ts';
import { blocksIn } from './printed.ts';
import { run } from './run.ts';
import { copyApp } from './scratch-app.ts';
import { serveFolder } from './serve.ts';

const FRAMEWORKS = {
  vue: {
    file: 'App.vue',
    packages: 'vue@3.5.49 @vitejs/plugin-vue@6.1.2 vite@8.4.5',
    command: 'vite',
  },
  astro: { file: 'src/pages/index.astro', packages: 'astro@5.18.2', command: 'astro' },
};

for (const [name, { file, packages, command }] of Object.entries(FRAMEWORKS)) {
  test(`the manual’s page for ${name} builds, and plays to its result in the page’s language`, async ({
    page,
  }) => {
    const app = copyApp(name);
    expect(blocksIn('docs/element.md', name)).toEqual([
      readFileSync(join(app, file), 'utf8').trim(),
    ]);
    run(`npm install "${tarballOf('@minofall/element')}" ${packages}`, app);
    run(`npx ${command} build`, app, { ASTRO_TELEMETRY_DISABLED: '1' });
    const complaints = complaintsOf(page);
    const server = await serveFolder(app, 'dist');
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(rootOf(page)).toHaveAttribute('lang', 'es');
      await page.locator('.minofall-primary').click();
      await dropUntilOver(rootOf(page));
      const state = await page.locator('minofall-game').evaluate((element) => element.getState());
      expect(state).toMatchObject({ goal: { lines: 40 }, canUndo: true, rules: { id: 'modern' } });
      if (name === 'vue')
        await expect(page.getByText('Last score')).toHaveText(`Last score: ${state.score}`);
      expect(complaints).toEqual([]);
    } finally {
      await server.close();
    }
  });
}
