import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameOptions, moves, play, RULE_SETS } from '../game/testing/random-games';
import { createGame, deriveRules, quatrisRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from '../replay/index';
import { accepted, codeOf, forge, sampleGame } from '../replay/testing/texts';
import { ACTIONS } from '../rules/rule-set';
import { unseal } from './envelope';
import { readRecording, unpackLog } from './recording';
import { CARRY, writeRecording } from './write-recording';

const RUNS = { seed: 2, numRuns: Number(process.env.RUNS ?? 40) };

test('a text that is made by adding to an earlier one equals one that is made at once', () => {
  const options = gameOptions(fc.oneof(...Object.values(RULE_SETS)));
  const property = fc.property(options, moves, moves, (given, a, b) => {
    const game = play(createGame(given), a);
    saveGame(game);
    const clone = play(game, b).clone();
    expect([encodeReplay(game), saveGame(game)]).toEqual([encodeReplay(clone), saveGame(clone)]);
  });
  fc.assert(property, RUNS);
});

test('a game that uses every action there is verifies', () => {
  const rules = deriveRules(quatrisRules(), { id: 'all', actions: ACTIONS });
  const game = createGame({ rules, seed: 1, record: true });
  for (const action of ACTIONS) {
    play(game, [
      ['dispatch', action],
      ['advance', 120],
      ['press', action],
      ['release', action],
    ]);
  }
  const verified = verifyReplay(encodeReplay(game), { expect: game.settings });
  expect(accepted(verified).stats).toEqual(game.getStats());
});

test('a log keeps any number of different inputs, with their data', () => {
  const input = fc.record({ type: fc.constantFrom('gust', 'quake'), force: fc.nat(60) });
  const entries = fc.array(fc.tuple(fc.nat(100_000), input), { maxLength: 200, size: 'max' });
  const property = fc.property(entries, (list) => {
    let time = 0;
    const times = list.map(([wait]) => {
      time += wait;
      return time;
    });
    const log = { times, inputs: list.map(([, input]) => input) };
    const { text, codes } = writeRecording(log, { times: [], inputs: [] });
    const table = { inputs: codes, carry: CARRY };
    expect(unpackLog(readRecording(text, table, time))).toEqual(log);
  });
  fc.assert(property, RUNS);
});

describe.each([
  ['replay', openReplay, encodeReplay],
  ['save', loadGame, saveGame],
])('the reader of a %s', (kind, read, write) => {
  const text = write(sampleGame());
  const { data, inputs } = unseal(kind, text);
  const withCode = (input) => ({ codes: [...data.codes, input] });

  test.each([
    ['"wind"', { wind: 3 }],
    ['teleport', withCode({ type: 'action', action: 'teleport' })],
    ['quake', withCode({ type: 'quake', rows: 2 })],
    ['times', withCode({ type: 'action', action: 'left', times: 9 })],
    ['column', withCode({ type: 'garbage', rows: 4, column: 0 })],
    ['"abducted"', { outcome: 'abducted' }],
  ])('refuses %s, which it does not know, by name', (name, changes) => {
    expect(read(forge(text, changes)).error).toEqual({
      code: 'newerVersion',
      message: expect.stringContaining(name),
    });
  });

  test.each([
    { codes: undefined },
    { codes: data.codes.slice(0, 1) },
    withCode(data.codes[0]),
    withCode('left'),
    { outcome: undefined },
    { outcome: 'ended' },
  ])('refuses what no writer makes (%#)', (changes) => {
    expect(codeOf(read(forge(text, changes)))).toBe('invalid');
  });

  test('refuses inputs that end in the middle of a code', () => {
    expect(codeOf(read(forge(text, {}, `${inputs}4A`)))).toBe('invalid');
  });
});

test('a replay that claims another outcome is refused', () => {
  const game = sampleGame();
  game.end();
  expect(codeOf(openReplay(forge(encodeReplay(game), { outcome: 'blockOut' })))).toBe('mismatch');
});
