// Adds online play to the app, by the commands that the manual prints.
import { cpSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from '@playwright/test';
import { startCommand } from '../command.ts';
import { complaintsOf } from '../complaints.ts';
import { inPlay, rootOf, topOut } from '../online/steps.ts';
import { tarballOf } from './pack.ts';
import { commandsIn } from './printed.ts';
import { environment, run } from './run.ts';
import { rewrite, TSC, test } from './scratch-app.ts';
import { bundledCode, serveFolder } from './serve.ts';

test.beforeAll(({ app, source }) => {
  for (const tarball of [tarballOf('@minofall/online'), tarballOf('@minofall/server')]) {
    cpSync(tarball, join(app, basename(tarball)));
  }
  const commands = commandsIn('docs/install.md', source === 'tarballs' ? 'online-' : 'colyseus');
  // Later installs need what the manual puts in `.npmrc`.
  const settings = { npm_config_allow_git: 'root', npm_config_strict_peer_deps: 'true' };
  for (const command of commands.split('\n')) run(command, app, settings);
});

test('online play type-checks without skipLibCheck', ({ app }) => {
  const files = readdirSync(app).filter((name) => /^online-.*\.(tsx|[cm]ts)$/.test(name));
  run(`${TSC} --module node16 ${files.join(' ')}`, app);
});

for (const way of ['import', 'require']) {
  test(`starts a server and renders the component in plain Node: ${way}`, ({ app }) => {
    expect(JSON.parse(run(`node online-node.js ${way}`, app))).toEqual({
      status: 200,
      html: expect.stringMatching(/class="[^"]*minofall-online/),
      styles: expect.stringMatching(/online\W(dist\W)?styles\.css$/),
    });
  });
}

test('only a page that imports it has online code, and MINOFALL_UNSTYLED drops its CSS', ({
  app,
}) => {
  const signs = [/colyseus/i, /Quick match/, /the options of joinMatch/, /WebSocket/];
  const solo = bundledCode(app, '', 'solo');
  const online = bundledCode(app, '--config online.config.ts', 'online');
  expect(signs.filter((sign) => sign.test(solo))).toEqual([]);
  expect(signs.filter((sign) => !sign.test(online))).toEqual([]);

  const builtIn = /--mf-|@container|@keyframes/;
  const unstyled = bundledCode(app, '--config online.config.ts --mode unstyled', 'online-unstyled');
  expect([online, unstyled].map((code) => builtIn.test(code))).toEqual([true, false]);
});

test('two pages finish a round on the command’s server, and Node verifies its replay', async ({
  app,
  context,
}) => {
  run('vite build --config online.config.ts --outDir played', app);
  const { html } = JSON.parse(run('node online-node.js import', app));
  rewrite(join(app, 'played/online.html'), (page) => page.replace('<!--app-->', () => html));
  const site = await serveFolder(app, 'played');
  // With `--no`, a command that is not installed is never looked for in a registry.
  const command = 'npx --no -- minofall-server --port 0 --config online-server.config.js';
  const server = startCommand(command, app, environment());
  try {
    const url = await server.printed(/listening on (\S+)/);
    const pages = [await context.newPage(), await context.newPage()];
    const complaints = pages.map(complaintsOf);
    for (const page of pages) {
      await page.goto(`${site.resolvedUrls.local[0]}online.html?server=${url}`);
    }
    await inPlay(rootOf(pages[0]));
    await topOut(rootOf(pages[0]));

    const outputs = pages.map((page) => page.locator('body > output'));
    for (const output of outputs) await expect(output).not.toBeEmpty();
    const [lost, won] = await Promise.all(
      outputs.map(async (output) => JSON.parse(await output.textContent())),
    );
    expect(lost).toEqual({ ...won, side: 1 - won.side });
    const verified = JSON.parse(run(`node online-verify.js ${won.replay}`, app));
    expect(verified).toMatchObject({ ok: true, winner: won.side });
    expect(complaints).toEqual([[], []]);
  } finally {
    await server.pressCtrlC();
    await site.close();
  }
});
