import { english, polish } from '@minofall/react/languages';
import { expect, it } from 'vitest';
import { faultsOf } from './faults';

const shipped = import.meta.glob('./translations/*.json', { eager: true, import: 'default' });

it.each(Object.entries(shipped))('finds no fault in %s', (path, language) => {
  expect(faultsOf(language)).toEqual([]);
  expect(path).toBe(`./translations/${language.locale}.json`);
});

/** As a file would give it, where a message that is `undefined` is left out. */
const faultsWith = (base, changes) => faultsOf(JSON.parse(JSON.stringify({ ...base, ...changes })));
const inGroup = (name, changes) => ({ [name]: { ...polish[name], ...changes } });

it.each([
  [{ start: undefined }, ['start: missing message']],
  [{ replayError_cutOff: undefined }, ['replayError_cutOff: missing message']],
  [inGroup('keyNames', { Space: undefined }), ['keyNames.Space: missing message']],
  [{ online: undefined }, ['online: missing group of messages']],
  [
    { banana: 'Banan', constructor: 'x' },
    ['banana: unknown message', 'constructor: unknown message'],
  ],
  [{ 'versus.title': 'Pojedynek' }, ['versus.title: unknown message']],
  [{ replayError_burnt: 'Spalona' }, ['replayError_burnt: unknown message']],
  [
    inGroup('versus', { rematch: undefined, reMach: 'Rewanż' }),
    [
      'versus.reMach: unknown message; did you mean versus.rematch?',
      'versus.rematch: missing message',
    ],
  ],
  [{ rows_few: undefined }, ['rows_few: missing plural form, for a count such as 2, 3, 4']],
  [{ rows_other: undefined }, ['rows_other: missing plural form, for fractions']],
  [{ nameLimit_one: undefined }, ['nameLimit_one: missing plural form, for a count such as 1']],
  [{ rows_two: '2' }, ['rows_two: unknown plural form; pl does not have it']],
  [{ start_one: 'Graj' }, ['start_one: unknown message']],
  [{ rows_few: 'wiersze' }, ['rows_few: missing placeholder {{count}}']],
  [
    { best: 'Rekord: {{wynik}}' },
    ['best: missing placeholder {{result}}', 'best: unknown placeholder {{wynik}}'],
  ],
  [
    { best: 'Rekord: {result}}' },
    ['best: missing placeholder {{result}}', 'best: broken placeholder {result}}'],
  ],
  [
    { best: '{{result, liczba}}' },
    ['best: unknown format "liczba"; there are "number" and "list"'],
  ],
  [{ start: ' ' }, ['start: is empty']],
  [{ start: 5 }, ['start: must be text in quotes, not 5']],
  [{ start: null }, ['start: must be text in quotes, not null']],
  [{ start: { a: 'b' } }, ['start: must be text in quotes, not {"a":"b"}']],
  [{ coach: ['a'] }, ['coach: must be a group of messages in braces, not ["a"]']],
])('names the faults of %j', (changes, faults) => {
  expect(faultsWith(polish, changes)).toEqual(faults);
});

it.each([
  { best: 'Rekord: {{ result }}' },
  { rows_one: 'jeden wiersz' },
  { replayError: 'Błąd: {{message}}', replayError_invalid: 'Niemożliwa gra' },
  inGroup('keyNames', { Enter: 'Wprowadź' }),
  inGroup('ruleNames', { trio: 'Trójki' }),
  inGroup('versus', { placeName_4: '{{place}}-te' }),
  inGroup('online', { gameName_trio: 'Trójki' }),
])('allows what a game can read: %#', (changes) => {
  expect(faultsWith(polish, changes)).toEqual([]);
});

it('takes the plural forms from the locale', () => {
  expect(faultsWith(english, { locale: 'ja' })).toContain(
    'rows_one: unknown plural form; ja does not have it',
  );
  // In French, 0 takes the singular too.
  expect(faultsWith(english, { locale: 'fr', rows_one: 'une ligne' })).toEqual(
    expect.arrayContaining([
      'rows_one: missing placeholder {{count}}',
      'rows_many: missing plural form, for a count such as 1000000, 2000000',
    ]),
  );
});

it.each([undefined, '', 'pt_BR', 'german', 7, ['de']])('refuses the locale %j', (locale) => {
  expect(faultsWith(english, { locale })).toEqual([
    `locale: must be the tag of a known language, such as "pt-BR", not ${JSON.stringify(locale)}`,
  ]);
});
