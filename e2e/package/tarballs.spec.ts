import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { bundleStyles } from '../../scripts/build/styles.ts';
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

test('the React entry is marked as client code, in both formats', () => {
  expect(inTarball('@minofall/react', 'dist/index.js')).toMatch(/^'use client';/);
  expect(inTarball('@minofall/react', 'dist/index.cjs')).toMatch(/^"use strict";\s"use client";/);
});

test('styles.css keeps modern syntax as written', () => {
  const styles = inTarball('@minofall/react', 'dist/styles.css');
  for (const syntax of ['light-dark(', '@container', ':where(']) expect(styles).toContain(syntax);
  expect(styles).not.toContain('@import');
});

test('styles.css is the sheets that the component brings', async () => {
  const styles = inTarball('@minofall/react', 'dist/styles.css');
  const code = inTarball('@minofall/react', 'dist/index.cjs');
  const literals = code.matchAll(/_default\d* = (.*\.minofall.*);$/gm);
  const sheets = [...literals].map(([, literal]) => runInNewContext(literal));
  // Two sheets share the buttons' rules, which the file has once.
  const shared = await bundleStyles(fromRoot('packages/react/src/styles/buttons.css'));
  const parts = [shared, ...sheets.map((sheet) => sheet.replace(shared, ''))];
  expect(sheets).toHaveLength(4);
  expect(sheets.filter((sheet) => sheet.includes(shared))).toHaveLength(2);
  expect(parts.filter((part) => !styles.includes(part))).toEqual([]);
  expect(parts.join('')).toHaveLength(styles.length);
});
