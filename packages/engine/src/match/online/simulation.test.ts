import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import { handlings, moves, play, RULE_SETS } from '../../game/testing/random-games';
import { deriveRules, modernRules } from '../../index';
import { createMatch, openMatch, verifyMatch } from '../index';
import { createNetwork } from '../testing/network';
import { matchOptions } from '../testing/random-matches';

const RUNS = sweep(6, 25);
const SEEDED = { numRuns: RUNS, seed: Number(process.env.SEED ?? 1) };
const SPECTATORS = 2;
/** Most moves take this long, which keeps a player under the limit on inputs. */
const MOVE_MS = 30;

const between = (min, max) => fc.integer({ min, max });
const outage = fc.constantFrom(0, 300, 1500, 2900, 3300, 7000);
const weighted = (weight, ...parts) => ({
  weight,
  arbitrary: fc.tuple(
    ...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)),
  ),
});

const honestEvents = [
  weighted(40, 'play', fc.constant([['place']])),
  weighted(
    4,
    'play',
    moves.map((list) =>
      list.filter(([kind]) => kind !== 'advance' && kind !== 'break').slice(0, 6),
    ),
  ),
  weighted(20, 'wait', between(1, 400)),
  weighted(1, 'handling', handlings),
  weighted(3, 'lag', fc.constantFrom(0, 20, 100, 400, 1400, 2500)),
  weighted(1, 'stall', outage),
  weighted(2, 'drop', outage),
  weighted(1, 'reload', outage),
];

const CHEATS = {
  fast: (peer) => Object.assign(peer, { rate: 1.6 }),
  slow(peer) {
    peer.rate = 0.4;
    peer.editMessage = (message) => (message.type === 'update' ? null : message);
  },
  skipGarbage(peer) {
    peer.editMessage = (message) => (message.type === 'garbage' ? null : message);
  },
  rewritePast(peer) {
    peer.editReport = (report) => ({
      ...report,
      entries: report.entries.map(([time, change]) => [Math.max(0, time - 700), change]),
    });
  },
  shrinkGarbage(peer) {
    peer.editReport = (report) => ({
      ...report,
      entries: report.entries.map(([time, change]) => [
        time,
        change.type === 'garbage' ? { ...change, rows: 1 } : change,
      ]),
    });
  },
  hideEnd(peer) {
    peer.editReport = (report) => ({
      ...report,
      entries: report.entries.filter(([, change]) => change.type !== 'over'),
    });
  },
};

const cheat = weighted(2, 'cheat', fc.constantFrom(...Object.keys(CHEATS)));
const leaving = { weight: 1, arbitrary: fc.constantFrom(['resign'], ['leave'], ['wait', 3000]) };

const scriptsOf = (events) =>
  fc.array(fc.tuple(fc.nat(), fc.oneof(...events)), { minLength: 60, maxLength: 300, size: 'max' });

function run(options, script) {
  const network = createNetwork(options, SPECTATORS);
  for (const [number, [kind, value]] of script) {
    const peer = network.peers[number % network.peers.length];
    const game = network.isStalled(peer) ? null : peer.match?.game;
    if (kind === 'wait') network.wait(value);
    else if (kind === 'lag') peer.lag = value;
    else if (kind === 'play') game && play(game, value);
    else if (kind === 'handling') game?.setRepeat(value);
    else if (kind === 'resign') game?.end();
    else if (kind === 'leave') game && network.referee.resign(peer.side);
    else if (kind === 'cheat') CHEATS[value](peer);
    else network[kind](peer, value);
    if (kind === 'play' && number % 4) network.wait(MOVE_MS);
  }
  return network;
}

/** Each board of the replay at its end, with the batches that it sent and took. */
function watch(replay, rules) {
  return openMatch(replay, { rules }).players.map((player) => {
    const seen = { player, taken: [], cancelled: 0 };
    const opening = player.getStats();
    seen.sent = opening.attack;
    player.onEvent((event) => {
      if (event.type === 'garbageIncoming') seen.taken.push(event.rows);
      if (event.type !== 'attack') return;
      seen.sent += event.sent;
      seen.cancelled += event.cancelled;
    });
    player.advance(1e6);
    return seen;
  });
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function expectAgreement({ referee, peers, handedOut, finish }, options) {
  finish();
  const { replay, winner, places } = referee.getResult();
  const { countdownMs: _, roundMs: __, repeat: ___, ...expected } = options;
  const verified = verifyMatch(replay, { expect: expected, anySeed: true });
  expect(verified).toMatchObject({ ok: true, status: 'over', winner, places, online: true });

  const boards = watch(replay, options.rules);
  for (const { match } of peers) {
    expect(match.getState()).toEqual({ status: 'over', winner, places });
    expect(match.getReplay()).toBe(replay);
    for (const [side, { player }] of boards.entries()) {
      expect(match.boards[side].getState()).toEqual(player.getState());
      expect(match.boards[side].getStats()).toEqual(player.getStats());
    }
  }

  // Batches are taken in order, and each row is then cancelled, has risen or still waits.
  for (const [side, { player, taken }] of boards.entries()) {
    expect(taken).toEqual(handedOut[side].slice(0, taken.length));
    const { risen, time } = player.getStats();
    if (time) expect(sum(taken)).toBe(boards[side].cancelled + risen + player.getState().incoming);
  }
  const taken = sum(boards.flatMap((board) => board.taken));
  const sent = sum(boards.map((board) => board.sent));
  expect(taken).toBeLessThanOrEqual(sent);
  return { taken, sent };
}

const matches = (ruleSets) =>
  fc
    .tuple(matchOptions(ruleSets), fc.constantFrom(2, 2, 3, 4, 8), fc.constantFrom(0, 700))
    .map(([options, players, countdownMs]) => ({
      ...options,
      players,
      countdownMs,
      roundMs: 25_000,
    }));

describe.each(Object.entries(RULE_SETS))('a %s match on a bad network', (_, ruleSets) => {
  test('ends the same for everyone, and no honest report is refused', () => {
    const scripts = scriptsOf([...honestEvents, leaving]);
    const holds = (options, script) => {
      const network = run(options, script);
      expectAgreement(network, options);
      expect(network.peers.flatMap(({ refusals }) => refusals)).toEqual([]);
    };
    fc.assert(fc.property(matches(ruleSets), scripts, holds), SEEDED);
  });

  test('ends the same for everyone when some cheat, with a replay that verifies', () => {
    const holds = (options, script) => void expectAgreement(run(options, script), options);
    fc.assert(fc.property(matches(ruleSets), scriptsOf([...honestEvents, cheat]), holds), SEEDED);
  });
});

test('where no game ends early, every row that is sent is taken, by cheats too', () => {
  const attack = ({ rows }) => 2 * rows;
  const rules = deriveRules(modernRules(), { id: 'endless', topOut: 'clear', attack });
  let rows = 0;
  const holds = (seed, players, script) => {
    const options = { rules, seed, players, gravity: false, limit: { time: 1e6 } };
    const network = run(options, script);
    network.wait(20_000);
    network.referee.end();
    const { taken, sent } = expectAgreement(network, options);
    expect(taken).toBe(sent);
    expect(taken).toBe(sum(network.handedOut.flat()));
    rows += taken;
  };
  const scripts = scriptsOf([...honestEvents, cheat]);
  fc.assert(fc.property(fc.nat(), between(2, 4), scripts, holds), SEEDED);
  expect(rows).toBeGreaterThan(5 * RUNS);
});

test('once the network has healed, all show the same boards while the match goes on', () => {
  const rules = deriveRules(modernRules(), { id: 'endless', topOut: 'clear', attack: () => 1 });
  const holds = (seed, players, script) => {
    const network = run({ rules, seed, players, gravity: false, limit: { time: 1e6 } }, script);
    for (const peer of network.peers) {
      peer.lag = 50;
      for (const action of rules.actions) peer.match?.game?.release(action);
    }
    network.wait(20_000);
    const [first, ...others] = network.peers.map(({ match }) =>
      match.boards.map((board) => board.getState()),
    );
    for (const boards of others) expect(boards).toEqual(first);
    expect(network.referee.getResult()).toBeNull();
  };
  const scripts = scriptsOf(honestEvents);
  fc.assert(fc.property(fc.nat(), between(2, 4), scripts, holds), SEEDED);
});

test.each(Object.entries(RULE_SETS))(
  'with no garbage, a %s match ends as it does on one clock, however late the logs come',
  (_, ruleSets) => {
    const peaceful = ruleSets.map((rules) => deriveRules(rules, { id: 'calm', attack: () => 0 }));
    const optionsOf = fc
      .tuple(
        peaceful.chain((rules) => matchOptions(fc.constant(rules))),
        between(2, 4),
      )
      .filter(([{ rules }]) => rules.id === 'calm')
      .map(([options, players]) => ({
        ...options,
        players,
        limit: { ...options.limit, time: 9000 },
      }));
    const drops = weighted(20, 'play', fc.constant([['dispatch', 'hardDrop']]));
    const lag = weighted(5, 'lag', between(0, 2500));
    const holds = (options, script) => {
      const local = createMatch(options);
      const network = createNetwork(options);
      // A first message with no lag sets each client's clock to the room's.
      for (const peer of network.peers) network.reload(Object.assign(peer, { lag: 0 }), 0);
      network.wait(1);
      local.advance(1);
      for (const [number, [kind, value]] of script) {
        const side = number % options.players;
        if (kind === 'lag') network.peers[side].lag = value;
        if (kind === 'play')
          for (const game of [local.games[side], network.peers[side].game]) play(game, value);
        const ms = kind === 'wait' ? value : number % 4 && MOVE_MS;
        network.wait(ms);
        local.advance(ms);
      }
      network.finish();
      local.advance(10_000);
      expect(network.peers.flatMap(({ refusals }) => refusals)).toEqual([]);
      const { match } = network.peers[0];
      expect(match.getState()).toEqual(local.getState());
      const statesOf = (games) => games.map((game) => game.getState());
      expect(statesOf(match.boards)).toEqual(statesOf(local.games));
    };
    const scripts = scriptsOf([...honestEvents.slice(0, 3), drops, lag]);
    fc.assert(fc.property(optionsOf, scripts, holds), SEEDED);
  },
);
