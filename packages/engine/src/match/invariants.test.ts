import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { eventsOf } from '../game/testing/probes';
import { RULE_SETS } from '../game/testing/random-games';
import { createGame } from '../index';
import { encodeReplay, openReplay, verifyReplay } from '../replay/index';
import { accepted, codeOf } from '../replay/testing/texts';
import { createMatch, encodeMatch, openMatch, verifyMatch } from './index';
import { matchOptions, playMatch, scripts } from './testing/random-matches';

const SIDES = [0, 1];

const sum = (events, type, field) =>
  events.reduce((total, event) => total + (event.type === type ? event[field] : 0), 0);
const cellsOf = ({ board, hiddenRows, clearingRows }) =>
  [...hiddenRows, ...board].flat().filter(Boolean).length - clearingRows.length * board[0].length;
const summaryOf = (game) => [game.getState(), game.getStats()];

describe.each(Object.entries(RULE_SETS))('a random %s match', (_, ruleSets) => {
  const forAny = (check, numRuns = sweep(15, 60)) =>
    fc.assert(fc.property(matchOptions(ruleSets), scripts, check), { seed: 15, numRuns });

  it('accounts for every row and every cell', () => {
    let allRisen = 0;
    let allCancelled = 0;
    forAny((options, script) => {
      const match = createMatch(options);
      const starts = match.games.map((game) => game.getState());
      const events = match.games.map(eventsOf);
      const sentTo = [0, 0];
      for (const side of SIDES) {
        const other = match.games[1 - side];
        match.games[side].onEvent((event) => {
          if (event.type === 'attack' && !other.getState().outcome) sentTo[1 - side] += event.sent;
        });
      }
      playMatch(match, script);

      for (const side of SIDES) {
        const state = match.games[side].getState();
        const received = sum(events[side], 'garbageIncoming', 'rows');
        const risen = sum(events[side], 'garbageRise', 'rows');
        const cancelled = sum(events[side], 'attack', 'cancelled');
        // A board that has ended misses what is sent in its last moment.
        expect(received).toBeGreaterThanOrEqual(sentTo[side]);
        expect(received).toBeLessThanOrEqual(sum(events[1 - side], 'attack', 'sent'));
        expect(starts[side].incoming + received).toBe(cancelled + risen + state.incoming);

        allRisen += risen;
        allCancelled += cancelled;
        if (events[side].some(({ type }) => type === 'stackReset')) continue;

        const { width } = options.rules;
        const locked = events[side].flatMap((event) => (event.type === 'lock' ? event.cells : []));
        const cleared = (state.lines - starts[side].lines) * width;
        expect(cellsOf(state)).toBe(
          cellsOf(starts[side]) + locked.length + risen * (width - 1) - cleared,
        );
      }
    }, 60);
    expect(allRisen).toBeGreaterThan(20);
    expect(allCancelled).toBeGreaterThan(0);
  });

  it('swaps its result when the seats are swapped', () => {
    forAny((options, script) => {
      const swapped = script.map(([side, move]) => [1 - side, move]);
      const [one, other] = [script, swapped].map((list) => playMatch(createMatch(options), list));
      for (const match of [one, other]) match.advance(60_000);
      const { status, winner, places } = one.getState();
      expect(other.getState()).toEqual({
        status,
        winner: winner === null ? null : 1 - winner,
        places: places.toReversed(),
      });
      expect(other.games.map(summaryOf)).toEqual(one.games.map(summaryOf).reverse());
    });
  });

  it('does not depend on who acts first in a millisecond', () => {
    forAny((options, script) => {
      const reordered = [];
      let waiting = [];
      for (const entry of script) {
        const isShared = ['advance', 'break'].includes(entry[1][0]);
        if (isShared) reordered.push(...waiting.splice(0), entry);
        else if (entry[0] === 0) waiting = [...waiting, entry];
        else reordered.push(entry);
      }
      const [one, other] = [script, [...reordered, ...waiting]].map((list) =>
        playMatch(createMatch(options), list),
      );
      for (const match of [one, other]) match.advance(1);
      const withoutLastGarbage = (game) =>
        game.getState().status === 'over' ? { ...game.getState(), incoming: 0 } : game.getState();
      expect(other.getState()).toEqual(one.getState());
      expect(other.games.map(withoutLastGarbage)).toEqual(one.games.map(withoutLastGarbage));
    });
  });

  it('does not depend on how time is sliced', () => {
    forAny((options, script) => {
      const sliced = script.flatMap(([side, move]) => {
        if (move[0] !== 'advance' || !Number.isInteger(move[1])) return [[side, move]];
        const slices = [...Array(Math.floor(move[1] / 3.5)).fill(3.5), move[1] % 3.5];
        return slices.map((ms, index) => [index % 2, ['advance', ms]]);
      });
      const [one, other] = [script, sliced].map((list) => playMatch(createMatch(options), list));
      expect(encodeMatch(other)).toBe(encodeMatch(one));
    });
  });

  it('comes back whole from its replay', () => {
    forAny((options, script) => {
      const match = playMatch(createMatch(options), script);
      if (script.length % 2) match.advance(60_000);
      const text = encodeMatch(match);
      const verified = accepted(verifyMatch(text, { expect: options, anySeed: true }));
      expect(verified).toMatchObject(match.getState());
      const { players, duration } = accepted(openMatch(text, { rules: [options.rules] }));
      for (const player of players) player.advance(duration);
      expect(players.map(summaryOf)).toEqual(match.games.map(summaryOf));
    });
  });

  it("replays each board from that side's log alone, but never as a solo score", () => {
    forAny((options, script) => {
      const rules = [options.rules];
      for (const game of playMatch(createMatch(options), script).games) {
        const text = encodeReplay(game);
        const { player } = accepted(openReplay(text, { rules }));
        player.seek(Infinity);
        expect(summaryOf(player)).toEqual(summaryOf(game));
        expect(codeOf(verifyReplay(text, { expect: options, anySeed: true }))).toBe('unexpected');
        expect(
          codeOf(verifyReplay(text, { expect: { ...options, garbage: true }, anySeed: true })),
        ).toBe('ok');
      }
    });
  });

  it('deals both sides the pieces of the solo game, whatever garbage rises', () => {
    forAny((options, script) => {
      // A dealer function may go by the board.
      fc.pre(typeof options.rules.randomizer === 'string');
      const match = createMatch({ ...options, goal: undefined, limit: { time: 1e9 } });
      const spawns = match.games.map(eventsOf);
      playMatch(match, script);
      const blocks = spawns.flat().flatMap((event) => (event.type === 'spawn' ? event.piece : []));
      const { rules, seed, queue } = options;
      const endless = { ...rules, lock: 'blocked', topOut: 'clear' };
      const solo = createGame({ rules: endless, seed, queue, gravity: false });
      const names = [];
      for (const { id, name } of blocks) {
        while (names.length < id) {
          names.push(solo.getState().piece.name);
          solo.dispatch('hardDrop');
        }
        expect(name).toBe(names[id - 1]);
      }
    });
  });
});
