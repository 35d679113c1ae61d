import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { FOLDERS, withGitNames } from '../../scripts/packages.ts';
import { fromRoot } from '../../scripts/paths.ts';
import { casesOf, MATRIX } from '../matrix.ts';
import { inScratch, PACKAGES, tarballOf } from './pack.ts';
import { run } from './run.ts';

const PUBLISHED = FOLDERS.map((folder) => `@minofall/${folder}`);

const inTarball = (name, path) => run(`tar -xzOf "${tarballOf(name)}" package/${path}`, fromRoot());

/** The git package repeats the code and the types of all the others. */
const LINTED = casesOf(PUBLISHED, ['minofall']);

for (const name of LINTED) {
  test(`${name} passes publint and are-the-types-wrong`, MATRIX, () => {
    run(`publint run --strict "${tarballOf(name)}"`, inScratch('.'));
    // The element is an ES module alone, as a script tag needs it.
    const flags =
      name === '@minofall/element'
        ? '--profile esm-only'
        : '--exclude-entrypoints styles.css online/styles.css element';
    run(`attw "${tarballOf(name)}" ${flags}`, inScratch('.'));
  });
}

for (const name of Object.keys(PACKAGES)) {
  test(`${name} holds its build, README and licence, and no more`, () => {
    const files = run(`tar -tzf "${tarballOf(name)}"`, fromRoot()).split(/\s+/);
    expect(files.filter((file) => !file.startsWith('package/dist/')).sort()).toEqual([
      'package/LICENSE',
      'package/README.md',
      'package/package.json',
    ]);
    expect(inTarball(name, 'LICENSE')).toBe(readFileSync(fromRoot('LICENSE'), 'utf8').trim());
    expect(inTarball(name, 'package.json')).not.toContain('workspace:');
  });
}

const manifestIn = (name) => JSON.parse(inTarball(name, 'package.json'));

test('the git package has each path of the others, once', () => {
  const pathsOf = (name) =>
    Object.keys(manifestIn(name).exports)
      .filter((path) => path !== './package.json')
      .map((path) => withGitNames(path.replace('.', name)));
  expect(pathsOf('minofall').sort()).toEqual(PUBLISHED.flatMap(pathsOf).sort());
});

test('the git package has the dependencies of the others as optional peers that clash with no version', () => {
  const needed = PUBLISHED.flatMap((name) => Object.entries(manifestIn(name).dependencies ?? {}));
  const forEach = (value) => Object.fromEntries(needed.map(([name]) => [name, value]));
  const { dependencies, peerDependencies, peerDependenciesMeta } = manifestIn('minofall');
  expect(dependencies).toBeUndefined();
  expect(peerDependencies).toMatchObject(forEach('*'));
  expect(peerDependenciesMeta).toEqual(forEach({ optional: true }));
});

for (const folder of ['react', 'online']) {
  const name = `@minofall/${folder}`;

  test(`${name} is marked as client code, in both formats`, () => {
    expect(inTarball(name, 'dist/index.js')).toMatch(/^"use client";/);
    expect(inTarball(name, 'dist/index.cjs')).toMatch(/^"use strict";\s"use client";/);
  });

  test(`${name}/styles.css has every rule of the source, those that load on demand too`, () => {
    const classesIn = (css) => [...new Set(css.match(/\.minofall[\w-]*/g))].sort();
    const source = readdirSync(fromRoot('packages', folder, 'src'), { recursive: true })
      .filter((path) => path.endsWith('.css'))
      .map((path) => readFileSync(fromRoot('packages', folder, 'src', path), 'utf8'));
    expect(source).not.toEqual([]);
    expect(classesIn(inTarball(name, 'dist/styles.css'))).toEqual(classesIn(source.join('')));
  });
}

test('styles.css keeps modern syntax as written', () => {
  const styles = inTarball('@minofall/react', 'dist/styles.css');
  for (const syntax of ['light-dark(', '@container', ':where(']) expect(styles).toContain(syntax);
  expect(styles).not.toContain('@import');
});
