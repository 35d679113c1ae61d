// What a translator does in an app that has the packed package.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { inScratch } from './pack.ts';
import { commandsIn } from './printed.ts';
import { environment, run } from './run.ts';
import { installTarballs, rewrite } from './scratch-app.ts';

const TRANSLATIONS = 'node_modules/@minofall/react/dist/translations';

let app: string;

test.beforeAll(() => {
  app = mkdtempSync(inScratch('translator-'));
  writeFileSync(join(app, 'package.json'), '{}');
  // The check must need no React.
  installTarballs(app, '--omit=peer');
});

function check(...files: string[]) {
  const command = ['--no', '--', 'minofall-check-language', ...files];
  const result = spawnSync('npx', command, { cwd: app, env: environment(), encoding: 'utf8' });
  return { status: result.status, lines: result.stdout.trim().split('\n') };
}

test('the manual’s commands copy the template and check it, and an edit’s faults are named', () => {
  // Without the command, npx must fail, and not install a package of that name.
  const printed = run(commandsIn('docs/languages.md', 'en.json'), app, { npm_config_yes: 'false' });
  expect(printed).toBe('nl.json: no faults');
  rewrite(join(app, 'nl.json'), (text) =>
    `\ufeff${text}`
      .replace('"locale": "en"', '"locale": "nl"')
      .replace('"gameOver"', '"gameover"')
      .replace('Your best: {{result}}', 'Je record')
      .replace(/"rows_one".*/, '')
      .replaceAll('\n', '\r\n'),
  );
  expect(check('nl.json')).toEqual({
    status: 1,
    lines: [
      'nl.json: gameover: unknown message; did you mean gameOver?',
      'nl.json: best: missing placeholder {{result}}',
      'nl.json: gameOver: missing message',
      'nl.json: rows_one: missing plural form, for a count such as 1',
    ],
  });
});

test('every language ships as a file that passes', () => {
  const files = ['de', 'en', 'es', 'fr', 'ja', 'pl', 'pt-BR'].map((tag) => `${tag}.json`);
  expect(readdirSync(join(app, TRANSLATIONS)).sort()).toEqual(files);
  expect(check(...files.map((file) => join(TRANSLATIONS, file))).status).toBe(0);
  expect(run(`node -p "require('@minofall/react/translations/en.json').start"`, app)).toBe('Start');
});

test('a file that cannot be checked is named with its cause', () => {
  writeFileSync(join(app, 'comma.json'), '{ "locale": "nl", }');
  writeFileSync(join(app, 'latin.json'), '{ "locale": "nl", "start": "é" }', 'latin1');
  writeFileSync(join(app, 'list.json'), '[]');
  expect(check('none.json', '.', 'comma.json', 'latin.json', 'list.json')).toEqual({
    status: 1,
    lines: [
      'none.json: there is no such file',
      '.: is a folder, not a file',
      expect.stringMatching(/^comma\.json: is not valid JSON: .*position 18/),
      'latin.json: is not saved as UTF-8',
      'list.json: must be messages in braces, not []',
    ],
  });
  const usage = check();
  expect(usage.status).toBe(1);
  expect(usage.lines[0]).toContain('Usage');
});

test('an app that imports one language bundles that alone', async () => {
  const contents = "export { german } from '@minofall/react/languages';";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: app },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const { german } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  expect(german).toEqual(JSON.parse(readFileSync(join(app, TRANSLATIONS, 'de.json'), 'utf8')));
  expect(outputFiles[0].text.match(/locale:"[\w-]+"/g)).toEqual(['locale:"de"']);
});
