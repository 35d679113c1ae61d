import { expect, test } from 'vitest';
import { dayAt, keysOfDay, outdatedKeys } from './days';

test('the day is the same all over the world', () => {
  expect(dayAt(Date.parse('2030-01-01T08:59:59+09:00'))).toBe('2029-12-31');
  expect(dayAt(Date.parse('2029-12-31T16:00:00-08:00'))).toBe('2030-01-01');
});

test('only the keys of days before yesterday are outdated', () => {
  const keysOf = (day) => Object.values(keysOfDay(day));
  const old = [...keysOf('2029-12-30'), 'minofall.demo.daily.2029-01-01.scores.unreadable.1'];
  const kept = [
    ...['2029-12-31', '2030-01-01', '2030-01-02'].flatMap(keysOf),
    'minofall.scores',
    'minofall.demo.modern.seed.minofall.demo.daily.2020-01-01',
  ];
  expect(outdatedKeys([...kept, ...old], '2030-01-01')).toEqual(old);
});
