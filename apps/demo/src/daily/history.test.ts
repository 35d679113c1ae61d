import { afterEach, expect, test, vi } from 'vitest';
import RELEASED from '../../../../e2e/demo/stored-without-half-turn.json';
import { dayToOpen, keysOfDay, lineToShare, scoresOfDay, streakOn } from './history';

const TABLE = 'modern board=[] gravity=true halfTurn=true limit={"time":120000} pace=1 queue=[]';

function played(day, score = 100) {
  const row = { name: '', score, lines: 1, level: 1, date: `${day}T12:00:00.000Z` };
  return { [keysOfDay(day).scoresKey]: JSON.stringify({ version: 1, tables: { [TABLE]: [row] } }) };
}

/** A storage that can only be read, since the history never writes. */
function store(...parts) {
  const items = Object.assign({}, ...parts);
  const getItem = (key) => items[key] ?? null;
  vi.stubGlobal('localStorage', Object.assign(Object.create({ getItem }), items));
}

afterEach(() => vi.unstubAllGlobals());

test('a streak lasts through the next day, and ends with a day that is missed', () => {
  store(...['2029-12-28', '2029-12-30', '2029-12-31', '2030-01-01'].map((day) => played(day)));
  const days = ['2029-12-29', '2030-01-01', '2030-01-02', '2030-01-03'];
  expect(days.map(streakOn)).toEqual([1, 3, 3, 0]);
});

test('a day that an earlier release stored counts, and its paused game comes first', () => {
  store(RELEASED, played('2030-01-02'));
  expect(streakOn('2030-01-02')).toBe(2);
  expect(scoresOfDay('2030-01-01')).toMatchObject([{ name: 'Cy', score: 94 }]);
  expect(dayToOpen('2030-01-02')).toBe('2030-01-01');
  expect(dayToOpen('2030-02-01')).toBe('2030-01-01');
  expect(dayToOpen('2029-12-31')).toBe('2029-12-31');
});

test.each(['{', 'null', '{"version":2,"game":"x"}', '{"version":1,"tables":7,"others":7}'])(
  'the stored text %s breaks no streak, and holds no score or game',
  (text) => {
    const { scoresKey, persistKey } = keysOfDay('2030-01-02');
    const noDate = { 'minofall.demo.daily.2029-13-45': '{"version":1,"game":"x"}' };
    store(played('2030-01-01'), { [scoresKey]: text, [persistKey]: text }, noDate);
    expect(streakOn('2030-01-03')).toBe(2);
    expect(scoresOfDay('2030-01-02')).toEqual([]);
    expect(dayToOpen('2030-01-03')).toBe('2030-01-03');
  },
);

test('blocked storage has no history', () => {
  const refuse = () => {
    throw new DOMException('', 'SecurityError');
  };
  vi.stubGlobal('localStorage', new Proxy({}, { get: refuse, ownKeys: refuse }));
  expect(streakOn('2030-01-01')).toBe(0);
  expect(dayToOpen('2030-01-01')).toBe('2030-01-01');
});

test('the line to share has the day’s best, the week and the streak', () => {
  store(played('2029-12-28'), played('2029-12-31'), played('2030-01-01', 12_340));
  expect(lineToShare('2030-01-01')).toBe(
    'Minofall daily, 1 January 2030: 12,340 points ⬜⬜🟨⬜⬜🟨🟨 2-day streak',
  );
  expect(lineToShare('2030-01-02')).toBeUndefined();
});
