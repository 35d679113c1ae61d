import { advanceTogether, modernRules } from '@minofall/engine';
import { createBot, createPilot } from '@minofall/engine/bot';
import { createMatch } from '@minofall/engine/match';
import { expect, it } from 'vitest';
import { createAttackTracker } from './attacks';

const sends = (sent, cancelled = 0) => ({ type: 'attack', sent, cancelled });
const gets = (rows) => ({ type: 'garbageIncoming', rows });

it.each([2, 3, 8])('finds the routes that a match of %i has used', (players) => {
  const match = createMatch({ rules: modernRules(), seed: players, players });
  const track = createAttackTracker(players);
  const [found, routes] = [[], []];
  match.onEvent(({ type, side, to, sent }) => {
    if (type === 'attack' && to !== null) routes.push({ from: side, to, rows: sent });
  });
  const pilots = match.games.map((game, seat) => {
    game.onEvent((event) => found.push(...track(event, seat, game.getTime())));
    const bot = createBot({ strength: 'fast', style: 'attack' });
    return createPilot(game, { bot, piecesPerSecond: 2 + seat / 7 });
  });
  for (let frame = 0; frame < 1200; frame++) advanceTogether(match, pilots, 16);
  expect(routes.length).toBeGreaterThan(players);
  expect(found.filter(({ from, to }) => from !== to)).toEqual(routes);
});

it('keeps cancelled rows at their own seat', () => {
  expect(createAttackTracker(2)(sends(1, 3), 1, 0)).toEqual([
    { from: 1, to: 1, rows: 3 },
    { from: 1, to: 0, rows: 1 },
  ]);
});

it('pairs a batch that arrives before it is seen to leave', () => {
  const track = createAttackTracker(4);
  expect(track(gets(2), 0, 1100)).toEqual([]);
  expect(track(sends(4), 1, 900)).toEqual([]);
  expect(track(sends(2), 3, 1000)).toEqual([{ from: 3, to: 0, rows: 2 }]);
});

it('forgets a batch that never arrived', () => {
  const track = createAttackTracker(4);
  track(sends(2), 1, 1000);
  track(sends(2), 2, 9000);
  expect(track(gets(2), 0, 9000)).toEqual([{ from: 2, to: 0, rows: 2 }]);
});
