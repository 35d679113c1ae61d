import * as variants from '@minofall/engine/variants';
import * as minofall from '@minofall/react';
import * as languages from '@minofall/react/languages';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import * as jsxRuntime from 'react/jsx-runtime';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { SMALLEST_EMBED } from '../home/InstallPage';
import { propsOf } from '../settings/game-props';
import { defaultSettings } from '../settings/settings';
import { anySettings } from '../settings/testing/any-settings';
import { jsxOf } from './jsx';

const MODULES = {
  '@minofall/engine/variants': variants,
  '@minofall/react': minofall,
  '@minofall/react/languages': languages,
  'react/jsx-runtime': jsxRuntime,
};

/** The element that the code makes in an app that it is pasted into. */
function run(source) {
  const { code } = transformSync(source, { loader: 'tsx', jsx: 'automatic', format: 'cjs' });
  const module = { exports: {} };
  new Function('require', 'module', code)((name) => MODULES[name], module);
  return module.exports.Game();
}

/** Two rule sets of one game have different functions, so they are compared by name. */
function comparable(props) {
  const { id, options, withOptions } = props.rules ?? {};
  return withOptions ? { ...props, rules: { ruleSet: id, options } } : props;
}

test('a default game for a person needs no props', () => {
  expect(jsxOf({ ...defaultSettings('classic'), mode: 'manual' })).toBe(SMALLEST_EMBED);
});

test('many props go on lines of their own', () => {
  const changes = { level: 0, language: 'pl', pace: 0.5, seed: '7', theme: 'terminal' };
  expect(jsxOf({ ...defaultSettings('quatris'), ...changes })).toBe(
    `import { Tetris } from '@minofall/react';
import { polish } from '@minofall/react/languages';

export function Game() {
  return (
    <Tetris
      rules={{ id: 'quatris', options: { level: 0 } }}
      pace={0.5}
      theme="terminal"
      language={polish}
      seed={7}
      mode="auto"
      autoStart
    />
  );
}`,
  );
});

test('a variant is imported, in a client component', () => {
  expect(jsxOf({ ...defaultSettings('retro'), level: 18, mode: 'manual' })).toBe(
    `'use client';

import { retroRules } from '@minofall/engine/variants';
import { Tetris } from '@minofall/react';

export function Game() {
  return <Tetris rules={retroRules({ level: 18 })} />;
}`,
  );
  expect(jsxOf(defaultSettings('zen'))).toContain('rules={zenRules()}');
});

test('settings left over from another game are not written', () => {
  const leftOver = { pieces: 'hard', speed: 4, ghost: true, mode: 'manual' };
  expect(jsxOf({ ...defaultSettings('modern'), ...leftOver })).toContain(
    '<Tetris rules="modern" />',
  );
});

test('the code compiles, and gives the props of the game on show', () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      const { type, props } = run(jsxOf(settings));
      expect(type).toBe(settings.opponent === 'none' ? minofall.Tetris : minofall.TetrisVersus);
      expect(comparable(props)).toEqual(comparable(propsOf(settings)));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('no choice gives props that throw, even with those left over from solo play', () => {
  const solo = { mode: 'auto', botStyle: 'attack', undo: true, hint: true };
  fc.assert(
    fc.property(anySettings, fc.constantFrom({}, solo), (settings, leftOver) => {
      expect(renderToString(run(jsxOf({ ...settings, ...leftOver })))).toContain('data-minofall');
    }),
    { seed: 1, numRuns: sweep(30, 100) },
  );
});
