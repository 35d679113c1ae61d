import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endings, gameOptions, moves, play, RULE_SETS } from '../game/testing/random-games';
import { createGame } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from '../replay/index';
import { accepted, codeOf, forge, inFormat2, sampleGame } from '../replay/testing/texts';
import { unseal } from './envelope';
import { format2 } from './format-2';
import { inputsUsedIn, readRecording, unpackLog } from './recording';

const RUNS = { seed: 2, numRuns: Number(process.env.RUNS ?? 40) };

test.each(Object.entries(RULE_SETS))('it holds all that format 1 does: %s', (_, ruleSets) => {
  const property = fc.property(
    gameOptions(ruleSets),
    moves,
    moves,
    endings,
    (given, a, b, finish) => {
      const game = play(createGame(given), a);
      // The second text is made by adding to the first.
      inFormat2(game);
      finish(play(game, b));
      const { replay, save } = inFormat2(game);
      expect(`${replay} ${save}`).toMatch(/^MFR2-[\w-]+ MFS2-[\w-]+$/);
      expect(verifyReplay(replay)).toEqual(accepted(verifyReplay(encodeReplay(game))));
      const { player } = accepted(openReplay(replay));
      player.advance(player.duration);
      const loaded = accepted(loadGame(save)).game;
      expect([player.getState(), loaded.getState()]).toEqual([game.getState(), game.getState()]);
      expect(saveGame(loaded)).toBe(saveGame(game));
    },
  );
  fc.assert(property, RUNS);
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
    const table = format2.tableFor(inputsUsedIn(log));
    const { text } = format2.writeRecording(log, { times: [], inputs: [] }, table);
    expect(unpackLog(readRecording(text, table, time))).toEqual(log);
  });
  fc.assert(property, RUNS);
});

describe.each([
  ['replay', verifyReplay],
  ['save', loadGame],
])('the reader of a %s', (kind, read) => {
  const text = inFormat2(sampleGame())[kind];
  const { data, inputs } = unseal(kind, text);
  const withCode = (input) => ({ codes: [...data.codes, input] });

  test.each([
    ['"wind"', { wind: 3 }],
    ['teleport', withCode({ type: 'action', action: 'teleport' })],
    ['quake', withCode({ type: 'quake', rows: 2 })],
    ['times', withCode({ type: 'action', action: 'left', times: 9 })],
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
  expect(codeOf(verifyReplay(forge(inFormat2(game).replay, { outcome: 'blockOut' })))).toBe(
    'mismatch',
  );
});
