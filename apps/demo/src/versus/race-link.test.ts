import { createGame } from '@minofall/engine';
import { encodeReplay, openReplay } from '@minofall/engine/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRoute } from '../links/route';
import { raceHref, readChallenge, tidyName } from './race-link';

const game = createGame({
  seed: 1,
  goal: { lines: 1 },
  board: ['###....###'],
  queue: ['I'],
  record: true,
});
game.advance(1234);
game.dispatch('hardDrop');
const replay = encodeReplay(game);
const LINK = raceHref({ from: 'Ana Łą', replay });

const read = (hash) => readChallenge(parseRoute(hash).query);

test.each([
  ['as it was sent', LINK, 'Ana Łą'],
  ['with no name', `#/race?replay=${replay}`, ''],
  ['at the end of a sentence', `${LINK}).`, 'Ana Łą'],
  ['with a tracker', `${LINK}&utm_source=chat?fbclid=1`, 'Ana Łą'],
  ['escaped for HTML', LINK.replace('&', '&amp;'), 'Ana Łą'],
  ['with its & encoded', LINK.replace('&', '%26'), 'Ana Łą'],
  ['decoded', decodeURIComponent(LINK).replace('+', ' '), 'Ana Łą'],
  ['with names in capitals', LINK.replace('from', 'FROM').replace('replay', 'Replay'), 'Ana Łą'],
  ['wrapped by mail', `${LINK.slice(0, 70)}%0D%0A%3E%20${LINK.slice(70)}`, 'Ana Łą'],
  ['with its query encoded', `#/race?${encodeURIComponent(LINK.split('?')[1])}`, ''],
])('a link opens %s', (_, link, from) => {
  const challenge = read(link);
  expect(challenge.from).toBe(from);
  expect(openReplay(challenge.replay)).toMatchObject({ ok: true, lines: 1 });
});

test('a link that is bare, or cut after its name, names no race', () => {
  for (const link of ['#/race', '#/race?replay=', '#/race?replay=+', '#/race?utm_source=chat'])
    expect(read(link).replay).toBe('');
  expect(read('#/race?from=Ana')).toEqual({ from: 'Ana', replay: '' });
});

test.each([
  ['  Ana\r\n\tB\0 ', 'Ana B'],
  ['\u202eAna\u2069\u200f', 'Ana'],
  ['\u200b\u3164\u0301', ''],
  ['W'.repeat(1e6), 'W'.repeat(16)],
  ['👩‍👩‍👧'.repeat(17), '👩‍👩‍👧'.repeat(16)],
  [`Z${'\u0301'.repeat(50)}a`, `Z${'\u0301'.repeat(4)}a`],
  ['<b>{{x}}</b>', '<b>{{x}}</b>'],
])('name %# is one short line', (given, name) => {
  expect(tidyName(given)).toBe(name);
});

test('any name comes through a link as it was tidied, and never harms the replay', () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('Tom & Jerry', 'a?b#c=%', 'MFR2-1-1-', 'B&replay', '&replay=x'),
  );
  fc.assert(
    fc.property(names, (from) => {
      expect(read(raceHref({ from, replay }))).toEqual({ from: tidyName(from), replay });
    }),
    { seed: 1 },
  );
});
