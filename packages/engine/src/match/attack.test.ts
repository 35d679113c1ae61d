import { describe, expect, it } from 'vitest';
import { act, eventsOf, lower } from '../game/testing/probes';
import { classicRules, consoleRules, deriveRules, modernRules, quatrisRules } from '../index';
import { plainLock } from '../rules/rule-set';
import { createMatch } from './index';
import { clear, stagedMatch } from './testing/staged';

const incomingAfter = (match, play) => {
  play(match.games[0]);
  return match.games[1].getState().incoming;
};

describe.each([classicRules(), consoleRules(), quatrisRules(), modernRules()])(
  'a plain clear in $id',
  (base) => {
    const { pieces, turn, enter } = stagedMatch('').games[0].settings.rules;
    const rules = deriveRules(base, { id: 'bars', pieces, turn, enter, width: 10, height: 60 });

    it.each([
      [1, 0],
      [2, 1],
      [3, 2],
      [4, 4],
      [5, 5],
      [6, 6],
    ])('of %i rows sends %i', (rows, sent) => {
      expect(incomingAfter(stagedMatch(`${rows}`, { rules }), clear)).toBe(sent);
    });
  },
);

describe('the modern table', () => {
  const attack = (rows, facts) =>
    modernRules().attack({ ...plainLock(modernRules(), rows, 1), ...facts });
  const fourRows = { rows: 4, spin: null };

  it.each([
    ['mini', 1, 0],
    ['mini', 2, 1],
    ['full', 1, 2],
    ['full', 2, 4],
    ['full', 3, 6],
  ])('a %s T-spin of %i rows sends %i, and one more back to back', (spin, rows, sent) => {
    expect(attack(rows, { spin })).toBe(sent);
    expect(attack(rows, { spin, previousClear: fourRows })).toBe(sent + 1);
  });

  it('adds back-to-back only from one difficult clear to the next', () => {
    expect(attack(4, { previousClear: fourRows })).toBe(5);
    expect(attack(4, { previousClear: { rows: 1, spin: 'mini' } })).toBe(5);
    expect(attack(4, { previousClear: { rows: 3, spin: null } })).toBe(4);
    expect(attack(3, { previousClear: fourRows })).toBe(2);
  });

  it.each([...[0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5].entries()])(
    'after %i clearing pieces, a combo adds %i',
    (combo, added) => {
      expect(attack(1, { combo })).toBe(added);
      expect(attack(3, { combo })).toBe(2 + added);
    },
  );

  it.each([1, 2, 3, 4])('an empty board after %i rows sends 10, in place of all else', (rows) => {
    expect(attack(rows, { emptiedBoard: true })).toBe(10);
    expect(attack(rows, { emptiedBoard: true, combo: 9, previousClear: fourRows })).toBe(10);
  });

  const played = (board, queue, play) =>
    incomingAfter(createMatch({ rules: modernRules(), gravity: false, board, queue }), play);
  const dropUpright = (game) => act(game, 'rotateCw right right right right hardDrop');

  it('is what a match plays by', () => {
    const slot = ['####......', '###...####', '####.#####'];
    const spin = (game) => act(lower(act(game, 'rotateCw')), 'rotateCw hardDrop');
    expect(played(slot, ['T'], spin)).toBe(4);
    const well = Array(8).fill('#########.');
    expect(played(well.slice(4), ['I'], dropUpright)).toBe(10);
    const twice = (game) => dropUpright(dropUpright(game));
    expect(played(['#.........', ...well], ['I', 'I'], twice)).toBe(4 + (4 + 1 + 1));
  });
});

describe('a rule set of your own', () => {
  const withAttack = (attack) =>
    stagedMatch('1', {
      rules: deriveRules(stagedMatch('').games[0].settings.rules, { id: 'own', attack }),
    });

  it('gives its own table', () => {
    expect(
      incomingAfter(
        withAttack(({ rows }) => rows * 7),
        clear,
      ),
    ).toBe(7);
  });

  it.each([-1, 1.5, 1001, Number.NaN, '2'])('is named when its attack is %s', (rows) => {
    const match = withAttack(() => rows);
    const events = eventsOf(match);
    expect(() => clear(match.games[0])).toThrow(/the result of attack must be a whole number/);
    expect(match.games[1].getState().incoming).toBe(0);
    expect(events.map(({ type }) => type)).toEqual(['matchOver']);
  });
});
