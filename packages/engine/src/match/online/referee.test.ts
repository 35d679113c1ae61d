import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classicRules, deriveRules, modernRules } from '../../index';
import { spitefulRules } from '../../variants/index';
import { createReferee, verifyMatch } from '../index';
import { createNetwork } from '../testing/network';
import { clear, STAGE, topOut, waste } from '../testing/staged';

/** A match of upright bars that has just begun. */
function staged(bars, options = {}, spectators = 0) {
  const all = { ...STAGE, queue: [...bars], ...options };
  const network = createNetwork(all, spectators);
  network.wait(200);
  const { roundMs: _, ...expected } = all;
  const verify = (more) => {
    network.finish();
    return verifyMatch(network.referee.getResult().replay, { expect: expected, ...more });
  };
  return { ...network, verify };
}

const incoming = (peer) => peer.game.getState().incoming;
const report = (entries, time = 0, from = 0) => ({ epoch: 0, from, entries, time });

describe('the result', () => {
  test('goes by game time, though the earlier top out is heard of later', () => {
    const { peers, wait, verify } = staged('');
    peers[0].lag = 2000;
    const duration = peers[0].game.getTime();
    topOut(peers[0].game);
    wait(500);
    topOut(peers[1].game);
    const result = verify();
    expect(result).toMatchObject({ winner: 1, places: [2, 1], duration });
    // The winner's game is cut where the match ended, before it went wrong.
    expect(result.games[1]).toMatchObject({ outcome: 'ended', stats: { pieces: 0 } });
    expect(peers[1].game.getStats().pieces).toBe(0);
  });

  test('gives the goal to the first in game time', () => {
    const { peers, wait, verify } = staged('44', { goal: { lines: 4 } });
    peers[1].lag = 2000;
    clear(peers[1].game);
    wait(25);
    clear(peers[0].game);
    expect(verify()).toMatchObject({ winner: 1 });
  });

  test('is a draw if the last two top out in one millisecond', () => {
    const { peers, verify } = staged('');
    peers[0].lag = 900;
    for (const { game } of peers) topOut(game);
    expect(verify()).toMatchObject({ winner: null, places: [1, 1] });
  });

  test('counts a lock that waits for time to pass as one millisecond later', () => {
    const board = Array(20).fill('.########.');
    const { peers, verify } = staged('', { rules: modernRules(), board, gravity: true });
    // With no resets of the lock delay left, the piece locks in the first instant that passes.
    for (let move = 0; move < 20; move++) peers[0].game.dispatch(move % 2 ? 'left' : 'right');
    topOut(peers[1].game);
    expect(peers[0].game.getState().status).toBe('playing');
    const time = peers[0].game.getTime();
    peers[0].match.advance(1);
    expect([peers[0].game.getState().outcome, peers[0].game.getTime()]).toEqual(['lockOut', time]);
    expect(verify()).toMatchObject({ winner: 0 });
  });

  test('counts such a lock the same, whatever its log has after it', () => {
    const board = Array(20).fill('.########.');
    const { peers, verify } = staged('', { rules: modernRules(), board, gravity: true });
    peers[0].editReport = ({ entries, ...rest }) => {
      const hint = [rest.time, { type: 'assist', assist: 'hint' }];
      const isOver = entries.at(-1)?.[1].type === 'over';
      return { ...rest, entries: isOver ? [...entries, hint] : entries };
    };
    for (let move = 0; move < 20; move++) peers[0].game.dispatch(move % 2 ? 'left' : 'right');
    topOut(peers[1].game);
    expect(verify({ allowAssists: true })).toMatchObject({ ok: true, winner: 0 });
  });

  test('counts a lock that throws in that instant as a resignation just before it', () => {
    // The score of the second lock is too large.
    const rules = deriveRules(modernRules(), { id: 'own', score: () => Number.MAX_VALUE });
    const { peers, verify } = staged('IO', { rules, board: [], gravity: true });
    const [{ game }, other] = peers;
    game.dispatch('hardDrop');
    for (let row = 0; row < 25; row++) game.dispatch('softDrop');
    for (let move = 0; move < 20; move++) game.dispatch(move % 2 ? 'left' : 'right');
    other.game.end();
    expect(verify()).toMatchObject({ ok: true, places: [1, 1] });
  });

  test('is a draw if both resign before the start', () => {
    const referee = createReferee({ seed: 1 });
    referee.resign(0);
    referee.resign(1);
    const verified = verifyMatch(referee.getResult().replay, { expect: { seed: 1 } });
    expect(verified).toMatchObject({ ok: true, winner: null, duration: 0 });
  });

  test('tells a place only once no late log can change it', () => {
    const { peers, wait } = staged('', { players: 4 });
    peers[1].lag = 1500;
    topOut(peers[1].game);
    wait(100);
    topOut(peers[0].game);
    wait(1000);
    expect(peers[2].match.getState().places).toEqual([null, null, null, null]);
    wait(1000);
    expect(peers[2].match.getState().places).toEqual([3, 4, null, null]);
  });

  test('goes by score at a limit', () => {
    const { peers, verify } = staged('1', { limit: { time: 2000 } });
    clear(peers[1].game);
    expect(verify()).toMatchObject({ winner: 1, duration: 2000 });
  });

  test('is a draw among those still in at the timeout', () => {
    const { peers, verify } = staged('', { players: 3, roundMs: 5000 });
    topOut(peers[0].game);
    expect(verify()).toMatchObject({ winner: null, places: [3, 1, 1] });
  });

  test.each([
    [-100, 1],
    [100, null],
  ])('at the timeout waits for a late log, with a top out %i ms from it', (after, winner) => {
    const { peers, wait, verify } = staged('', { roundMs: 5000 });
    peers[0].lag = 2000;
    wait(5000 + after - peers[0].game.getTime());
    topOut(peers[0].game);
    expect(verify()).toMatchObject({ winner, duration: Math.min(5000, 5000 + after) });
  });

  test('counts a rule set that throws as a resignation', () => {
    const rules = deriveRules(STAGE.rules, { id: 'own', score: () => Number.MAX_VALUE });
    const { peers, verify } = staged('', { rules });
    waste(peers[1].game);
    expect(() => waste(peers[1].game)).toThrow('score');
    expect(verify()).toMatchObject({ winner: 0 });
    expect(peers[1].refusals).toEqual([]);
  });
});

describe('garbage', () => {
  test('goes round the others, and needs one trip through the referee', () => {
    const { peers, wait, handedOut } = staged('423', { players: 3 });
    for (let bar = 0; bar < 3; bar++) clear(peers[0].game);
    wait(50);
    expect(handedOut).toEqual([[], [4, 2], [1]]);
    expect(peers.map(incoming)).toEqual([0, 6, 1]);
  });

  test('passes over a player who is out', () => {
    const { peers, wait, handedOut } = staged('4', { players: 3 });
    peers[1].game.end();
    wait(50);
    clear(peers[0].game);
    wait(50);
    expect(handedOut).toEqual([[], [], [4]]);
  });

  test('that crosses on its way is not cancelled', () => {
    const { peers, wait } = staged('4');
    for (const { game } of peers) clear(game);
    wait(100);
    expect(peers.map(incoming)).toEqual([4, 4]);
  });

  test('comes once after a dropped connection, and after a reload', () => {
    const { peers, wait, drop, reload } = staged('44');
    drop(peers[1], 1000);
    clear(peers[0].game);
    wait(1500);
    expect(incoming(peers[1])).toBe(4);
    clear(peers[0].game);
    wait(50);
    reload(peers[1], 500);
    wait(1000);
    expect(incoming(peers[1])).toBe(8);
  });
});

describe('a board whose player has gone quiet', () => {
  test('loses no move to an outage of under three seconds', () => {
    const { peers, wait, drop } = staged('');
    drop(peers[0], 2500);
    for (let piece = 0; piece < 5; piece++) {
      waste(peers[0].game);
      wait(500);
    }
    wait(1000);
    expect(peers[0].takeovers).toBe(0);
    expect(peers[1].match.boards[0].getStats().pieces).toBe(5);
  });

  test('is played on with no key held and with its garbage, and its player comes back to that', () => {
    const { peers, wait, drop } = staged('41', { gravity: true, repeat: { delay: 2000 } });
    peers[1].game.press('left');
    wait(200);
    const { x } = peers[1].game.getState().piece;
    drop(peers[1], 8000);
    waste(peers[1].game);
    clear(peers[0].game);
    wait(7000);
    const seen = peers[0].match.boards[1].getState();
    expect(seen).toMatchObject({ incoming: 4, piece: { name: '4', x } });
    expect(seen.piece.y).toBeGreaterThan(3);
    wait(1100);
    expect(peers[1].takeovers).toBe(1);
    expect(peers[1].game.getState()).toMatchObject({ incoming: 4, piece: { name: '4', x } });
    waste(peers[1].game);
    wait(1000);
    expect(peers[0].match.boards[1].getStats()).toMatchObject({ pieces: 1, risen: 4 });
  });

  test('comes back into play if it topped out only on its own device', () => {
    const { peers, wait, drop } = staged('');
    drop(peers[0], 4000);
    topOut(peers[0].game);
    wait(4200);
    expect(peers[0].game.getState().status).toBe('playing');
  });

  test('resigns if it asks for more work than a replay may', () => {
    const changes = { id: 'endless', topOut: 'clear', fallTime: () => 1 };
    const rules = deriveRules(spitefulRules(), changes);
    const options = { rules, seed: 1, players: 8, gravity: true, limit: { time: 1e6 } };
    const referee = createReferee({ ...options, countdownMs: 0 });
    for (let side = 2; side < 8; side++) referee.resign(side);
    referee.advance(10_000);
    expect(verifyMatch(referee.getResult().replay, { expect: options }).ok).toBe(true);
  });

  test('tops out in the end if nobody ever comes', () => {
    const referee = createReferee({ rules: modernRules({ level: 15 }), seed: 1 });
    referee.advance(600_000);
    expect(referee.getResult()).toMatchObject({ winner: null, places: [1, 1] });
    expect(referee.timeUntilDue()).toBe(Infinity);
  });
});

describe('a dishonest client', () => {
  test('that runs fast cannot get ahead of the clock', () => {
    const { peers, wait, referee } = staged('');
    peers[0].rate = 3;
    for (let step = 0; step < 100; step++) {
      wait(100);
      expect(referee.welcome().boards[0].time).toBeLessThanOrEqual(referee.getTime() + 250);
    }
    expect(peers[0].takeovers).toBeGreaterThan(0);
  });

  test('that runs slow tops out when an idle honest one does', () => {
    const { peers, verify } = staged('', {
      rules: classicRules({ speed: 9 }),
      board: [],
      gravity: true,
    });
    peers[0].rate = 0.2;
    peers[0].editMessage = (message) => (message.type === 'update' ? null : message);
    expect(verify()).toMatchObject({ winner: null, places: [1, 1] });
    expect(peers[0].takeovers).toBeGreaterThan(0);
  });

  test('that skips garbage gets it all the same', () => {
    const { peers, wait } = staged('4');
    peers[1].editMessage = (message) => (message.type === 'garbage' ? null : message);
    clear(peers[0].game);
    wait(3600);
    expect(incoming(peers[1])).toBe(4);
    expect(peers[0].match.boards[1].getState().incoming).toBe(4);
  });

  test('cannot replace entries that the referee has', () => {
    const referee = createReferee({ seed: 1, countdownMs: 0 });
    referee.advance(1000);
    const [left, right] = ['left', 'right'].map((action) => [500, { type: 'action', action }]);
    referee.receive(0, report([left], 600));
    referee.receive(0, report([right], 700));
    expect(referee.welcome(0).boards[0].entries).toEqual([[500, 0]]);
    expect(referee.receive(0, report([right], 800, 1)).error.code).toBe('mismatch');
  });

  const handlings = (count) =>
    Array.from({ length: count }, (_, delay) => [0, { type: 'repeat', repeat: { delay } }]);
  const wiggles = (count) => Array.from({ length: count }, (_, index) => [0, 3 * (index % 2)]);

  test.each([
    ['a win', report([[0, { type: 'gameOver', reason: 'won' }]]), 'newerVersion'],
    ['an end that has not come', report([[0, { type: 'over' }]]), 'mismatch'],
    ['a pause', report([[0, { type: 'pause' }]]), 'mismatch'],
    ['an undo', report([[0, { type: 'undo', from: 0 }]]), 'mismatch'],
    ['garbage that nobody sent', report([[0, { type: 'garbage', rows: 1 }]]), 'mismatch'],
    ['a move after its time', report([[900, 0]], 100), 'invalid'],
    ['an epoch to come', { ...report([]), epoch: 1 }, 'invalid'],
    [
      'a late change of starting handling',
      report([
        [0, 0],
        [0, { type: 'startingRepeat', repeat: {} }],
      ]),
      'mismatch',
    ],
    ['too many inputs', report(wiggles(1001)), 'tooLarge'],
    [
      'too many notes',
      report(Array(1001).fill([0, { type: 'assist', assist: 'bot' }])),
      'tooLarge',
    ],
    ['too many handlings', report(handlings(21)), 'tooLarge'],
    ['a huge report', report(wiggles(2001), 1000), 'invalid'],
  ])('that reports %s is refused, and nothing of that is played', (_, sent, code) => {
    const referee = createReferee({ seed: 1, countdownMs: 0 });
    referee.advance(1000);
    expect(referee.receive(0, sent).error.code).toBe(code);
    const { boards, own } = referee.welcome(0);
    expect(boards[0]).toEqual({ from: 0, entries: [], time: 0 });
    // A new epoch makes the client go on from the referee's log.
    expect(own.epoch).toBe(1);
  });

  test('cannot take garbage until after it was sent, or make it smaller', () => {
    for (const [after, rows] of [
      [-50, 4],
      [0, 4],
      [50, 1],
    ]) {
      const { peers, wait, drop, referee } = staged('4');
      const time = peers[0].game.getTime() + after;
      const edited = report([[time, { type: 'garbage', rows }]], 300);
      drop(peers[1], 2000);
      clear(peers[0].game);
      wait(150);
      expect(referee.receive(1, edited).error.message).toContain('not its next batch');
    }
  });

  test('cannot make a match too costly to verify', () => {
    const rules = deriveRules(spitefulRules(), { id: 'endless', topOut: 'clear' });
    const options = { rules, seed: 1, players: 8, limit: { time: 1e6 } };
    const referee = createReferee({ ...options, countdownMs: 0 });
    const drop = { type: 'action', action: 'hardDrop' };
    let result = { ok: true };
    for (let from = 0; result.ok; from += 10) {
      referee.advance(125);
      const time = referee.getTime();
      result = referee.receive(0, report(Array(10).fill([time, drop]), time, from));
    }
    expect(result.error.code).toBe('tooMuchWork');
    referee.advance(5000);
    referee.end();
    expect(verifyMatch(referee.getResult().replay, { expect: options }).ok).toBe(true);
  });

  test('cannot ask for much work in one report', () => {
    const rules = deriveRules(spitefulRules(), { id: 'endless', topOut: 'clear' });
    const referee = createReferee({ rules, seed: 1, limit: { time: 1e6 } });
    const drops = (count) => report(Array(count).fill([0, { type: 'action', action: 'hardDrop' }]));
    expect(referee.receive(0, drops(20)).ok).toBe(true);
    expect(referee.receive(1, drops(150)).error.code).toBe('tooMuchWork');
  });

  test('gets the whole match at most once a second', () => {
    const referee = createReferee({ seed: 1, countdownMs: 0 });
    let syncs = 0;
    let epoch = 0;
    referee.onMessage((message) => {
      if (message.type !== 'sync') return;
      syncs++;
      epoch = message.own.epoch;
    });
    for (let step = 0; step < 300; step++) {
      referee.advance(10);
      referee.receive(0, { ...report([], 60_000), epoch });
    }
    expect(syncs).toBe(3);
  });

  test('may keep up 40 inputs a second, and gets a long match back less often', () => {
    const referee = createReferee({ seed: 1, countdownMs: 0, gravity: false });
    const send = (side, count, from) => {
      const time = referee.getTime();
      const entries = wiggles(count).map(([, change]) => [time, change]);
      return referee.receive(side, report(entries, time, from));
    };
    for (let second = 0; second < 500; second++) {
      referee.advance(1000);
      for (const side of [0, 1]) expect(send(side, 40, 40 * second).ok).toBe(true);
    }
    expect(send(0, 1001, 20_000).error.code).toBe('tooLarge');

    const syncs = [];
    referee.onMessage((message) => message.own && syncs.push(message));
    for (let step = 0; step < 100; step++) {
      referee.receive(0, { ...report([], 1e6), epoch: syncs.at(-1)?.own.epoch ?? 0 });
      referee.advance(100);
    }
    expect(syncs.map(({ time }) => Math.floor(time / 1000) - 500)).toEqual([0, 4, 8]);
  });

  test('cannot make the referee throw', () => {
    const entries = fc.array(
      fc.oneof(fc.anything(), fc.tuple(fc.nat(900), fc.oneof(fc.nat(40), fc.object()))),
    );
    const shaped = fc.record({ epoch: fc.nat(1), from: fc.nat(2), entries, time: fc.nat(1000) });
    const holds = (reports) => {
      const referee = createReferee({ seed: 1, countdownMs: 0 });
      for (const each of reports) {
        referee.advance(400);
        expect(referee.receive(0, each).ok).toBeTypeOf('boolean');
      }
      referee.end();
      expect(verifyMatch(referee.getResult().replay, { expect: { seed: 1 } }).ok).toBe(true);
    };
    fc.assert(fc.property(fc.array(fc.oneof(fc.anything(), shaped)), holds), { seed: 1 });
  });
});

test.each([
  [{ players: 9 }, 'players must be'],
  [{ countdownMs: -1 }, 'countdownMs must be'],
  [{ roundMs: 3_600_000 }, 'roundMs must be'],
  [{ undo: true }, 'undo must be'],
  [{ wins: 2 }, 'the options of createReferee'],
])('createReferee(%j) throws', (options, message) => {
  expect(() => createReferee(options)).toThrow(message);
});

test('a referee that has stalled catches up in one update', () => {
  const referee = createReferee({ seed: 1, countdownMs: 0 });
  const messages = [];
  referee.onMessage((message) => messages.push(message));
  referee.advance(10_000);
  expect(messages).toMatchObject([{ type: 'update', time: 10_000 }]);
});

test('a side that the match does not have throws', () => {
  expect(() => createReferee().receive(2, {})).toThrow('side must be');
});
