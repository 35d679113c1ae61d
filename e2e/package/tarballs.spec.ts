import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { fromRoot } from '../../scripts/paths.ts';
import { inScratch, PACKAGES, tarballOf } from './pack.ts';
import { run } from './run.ts';

const inTarball = (name, path) => run(`tar -xzOf "${tarballOf(name)}" package/${path}`, fromRoot());

for (const name of Object.keys(PACKAGES)) {
  test(`${name} passes publint and are-the-types-wrong`, () => {
    run(`publint run --strict "${tarballOf(name)}"`, inScratch('.'));
    run(`attw "${tarballOf(name)}" --exclude-entrypoints styles.css`, inScratch('.'));
  });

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

test('the git package has each path of the other two, once', () => {
  const pathsOf = (name) => Object.keys(JSON.parse(inTarball(name, 'package.json')).exports);
  const engine = pathsOf('@minofall/engine')
    .filter((path) => path !== './package.json')
    .map((path) => path.replace('.', './engine'));
  expect(pathsOf('minofall').sort()).toEqual([...pathsOf('@minofall/react'), ...engine].sort());
});

test('the React entry is marked as client code, in both formats', () => {
  expect(inTarball('@minofall/react', 'dist/index.js')).toMatch(/^"use client";/);
  expect(inTarball('@minofall/react', 'dist/index.cjs')).toMatch(/^"use strict";\s"use client";/);
});

test('styles.css keeps modern syntax as written', () => {
  const styles = inTarball('@minofall/react', 'dist/styles.css');
  for (const syntax of ['light-dark(', '@container', ':where(']) expect(styles).toContain(syntax);
  expect(styles).not.toContain('@import');
});

test('styles.css has every rule of the source, those that load on demand too', () => {
  const classesIn = (css) => [...new Set(css.match(/\.minofall[\w-]*/g))].sort();
  const source = readdirSync(fromRoot('packages/react/src'), { recursive: true })
    .filter((path) => path.endsWith('.css'))
    .map((path) => readFileSync(fromRoot('packages/react/src', path), 'utf8'));
  const styles = inTarball('@minofall/react', 'dist/styles.css');
  expect(classesIn(styles)).toEqual(classesIn(source.join('')));
  expect(styles).toContain('.minofall-tabs');
});
