import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
const withoutIndents = (code) => code.replace(/^ +/gm, '').trim();

const PAGES = execSync('git ls-files "*.md" ":!api" ":!examples"', { encoding: 'utf8' })
  .trim()
  .split('\n');

/** Skips what an install or a build leaves in an example. */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesIn(path) : [path];
    });
}

const packageFixtures = filesIn('e2e/package').filter((path) => statSync(path).isDirectory());
const examples = [
  'docs/examples',
  'apps/recipes',
  'examples',
  'e2e/next/test-only',
  ...packageFixtures,
]
  .flatMap(sourcesIn)
  .map((path) => withoutIndents(read(path)));

function anchorsOf(path) {
  const headings = read(path).match(/^#+ .+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .replace(/^#+ |[^\w\s-]/g, '')
      .toLowerCase()
      .replaceAll(' ', '-'),
  );
}

function isBroken(page, link) {
  const [file, anchor] = link.split('#');
  const path = file ? join(dirname(page), file) : page;
  return !existsSync(path) || (!!anchor && !anchorsOf(path).includes(anchor));
}

describe.each(PAGES)('%s', (page) => {
  const matches = (pattern) => [...read(page).matchAll(pattern)].map(([, found]) => found);

  it('takes its code from the examples, which are compiled and run', () => {
    // The formatter ends a lone element with a semicolon, which it lacks inside its example.
    const blocks = matches(/^```[jt]sx?\n(.*?)^```/gms).map((block) =>
      withoutIndents(block).replace(/^(<.*>);$/s, '$1'),
    );
    expect(blocks.filter((block) => !examples.some((text) => text.includes(block)))).toEqual([]);
  });

  it('links only to what exists', () => {
    expect(matches(/\]\((?!https?:)([^)]+)\)/g).filter((link) => isBroken(page, link))).toEqual([]);
  });

  it('names only scripts that exist', () => {
    const { scripts } = JSON.parse(read('package.json'));
    expect(matches(/npm run (?:-s )?(\w[\w:]*)/g).filter((name) => !scripts[name])).toEqual([]);
  });
});

it('lists every CSS variable that the styles read', () => {
  const variables = read('packages/react/src/parts/styles/_themes.css').match(
    /--minofall-[a-z]+(?![\w-])/g,
  );
  expect(variables.filter((name) => !read('docs/looks.md').includes(`\`${name}\``))).toEqual([]);
});

it('takes the CSS for Tailwind from the app that is built with it', () => {
  const blocks = [...read('docs/tailwind.md').matchAll(/^```css\n(.*?)^```/gms)];
  expect(blocks).not.toEqual([]);
  for (const [, css] of blocks) {
    expect(examples).toContainEqual(expect.stringContaining(withoutIndents(css)));
  }
});
