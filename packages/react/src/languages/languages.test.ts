import { Tetris, TetrisRoot, useTetrisLabels } from '@minofall/react';
import { english, polish } from '@minofall/react/languages';
import { build } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { versusStrings } from '../presets/versus/strings';
import { allStrings } from './all';
import { translate } from './translate';

function labelsOf(props) {
  const seen = [];
  const Reader = () => void seen.push(useTetrisLabels());
  renderToString(createElement(TetrisRoot, props, createElement(Reader)));
  return seen[0];
}

it('ships the template as a file', async () => {
  await expect(`${JSON.stringify(english, null, 2)}\n`).toMatchFileSnapshot('translations/en.json');
});

it('has every set of strings in the template, with one English text for each name', () => {
  const modules = import.meta.glob('../**/strings.ts', { eager: true });
  const sets = Object.values(modules).flatMap(Object.values);
  expect(sets).toContain(versusStrings);
  for (const set of sets) expect(english).toMatchObject(set.english);
});

const RUNS = [
  { first: 1, last: 3 },
  { first: 5, last: 5 },
];

it.each([
  ['result', [1, 1], '1 point, 1 row', '1 punkt, 1 wiersz'],
  ['result', [22, 3], '22 points, 3 rows', '22 punkty, 3 wiersze'],
  ['result', [12_345, 12], '12,345 points, 12 rows', '12\u00a0345 punktów, 12 wierszy'],
  ['rowsCleared', [2, 0], '2 rows', '2 wiersze'],
  ['combo', [12_345], 'Combo ×12345', 'Seria ×12345'],
  ['nameLimit', [22], 'Up to 22 characters', 'Najwyżej 22 znaki'],
  ['spokenLanding', [1, 5], 'Leaves 1 hole, clears 5 rows', 'Zostawi 1 dziurę, usunie 5 wierszy'],
  ['spokenRow', [2, RUNS], 'Row 2: gaps at 1 to 3 and 5', 'Wiersz 2: wolne kolumny od 1 do 3 i 5'],
  [
    'replayError',
    [{ code: 'empty', message: 'It is empty.' }],
    'This replay cannot be opened. It is empty.',
    'Nie można otworzyć tej powtórki. Tekst jest pusty.',
  ],
])('words %s of %j in English and Polish', (name, values, inEnglish, inPolish) => {
  expect(labelsOf({})[name](...values)).toBe(inEnglish);
  expect(labelsOf({ language: polish })[name](...values)).toBe(inPolish);
});

it('falls back to the form for other counts, and then to English with its own plurals', () => {
  const labels = labelsOf({ language: { locale: 'fr', goalScore_other: 'Score : {{count}}' } });
  expect(labels.goalScore(1)).toBe('Score : 1');
  // In French, 0 takes the singular.
  expect(labels.goalLines(0)).toBe('Clear 0 rows');
  expect(labels).toMatchObject({ locale: 'fr', start: 'Start' });
});

it('leaves the text in a placeholder as it is', () => {
  expect(labelsOf({}).bound('{{command}}', '$& {{key}}')).toBe('{{command}} is now $& {{key}}.');
});

it('lays labels over the language, and the language over English, in groups too', () => {
  const language = { locale: 'de', keyNames: { Space: 'Leertaste', Delete: 'Entf' } };
  const labels = labelsOf({ language, labels: { keyNames: { Delete: 'Weg' }, combo: () => '!' } });
  expect(labels.keyNames).toMatchObject({ Escape: 'Esc', Space: 'Leertaste', Delete: 'Weg' });
  expect(labels.combo(2)).toBe('!');
});

it('gives labels that a game takes back', () => {
  const labels = labelsOf({ language: polish });
  expect(renderToString(createElement(Tetris, { labels }))).toContain('Graj');
});

it('gives the same labels for the same objects, so that nothing renders again', () => {
  const wording = { language: polish, labels: { title: 'Przerwa' } };
  expect(translate(allStrings, { ...wording })).toBe(translate(allStrings, { ...wording }));
});

async function bundle(contents) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  return (await build({ stdin, bundle: true, minify: true, write: false, format: 'esm' }))
    .outputFiles[0].text;
}

describe('a bundle', () => {
  it('with Polish has no other language and no code', async () => {
    const code = await bundle("export { polish } from './index';");
    expect(code).toContain('Koniec gry');
    expect(code).not.toMatch(/Game over|function|=>/);
    expect(code.match(/locale:"[\w-]+"/g)).toEqual(['locale:"pl"']);
  });

  it("with a solo game's strings has none of a match's", async () => {
    const code = await bundle("export { allStrings } from './all';");
    expect(code).toContain('Game over');
    expect(code).not.toMatch(/Rematch|incoming|Quick match/);
  });
});
