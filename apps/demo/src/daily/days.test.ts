import { expect, test } from 'vitest';
import { dayAt, dayBefore, waitAt, weekUpTo } from './days';

test('the day is the same all over the world', () => {
  expect(dayAt(Date.parse('2030-01-01T08:59:59+09:00'))).toBe('2029-12-31');
  expect(dayAt(Date.parse('2029-12-31T16:00:00-08:00'))).toBe('2030-01-01');
});

test('days follow each other over a leap day, a new year and a change of the clocks', () => {
  expect(dayBefore('2028-03-01')).toBe('2028-02-29');
  expect(dayBefore('2030-01-01')).toBe('2029-12-31');
  const dates = weekUpTo('2030-04-02').map((day) => day.slice(8));
  expect(dates).toEqual(['27', '28', '29', '30', '31', '01', '02']);
});

test.each([
  ['2030-01-01T00:00:00Z', '24 h'],
  ['2030-01-01T18:48:00Z', '5 h 12 min'],
  ['2030-01-01T23:59:59.999Z', '1 min'],
  ['2030-03-31T01:30:00+01:00', '23 h 30 min'],
  ['2030-03-31T03:30:00+02:00', '22 h 30 min'],
])('at %s the next challenge is %s away', (time, wait) => {
  expect(waitAt(Date.parse(time))).toBe(wait);
});
