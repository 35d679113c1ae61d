import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { unseal } from '../formats/envelope';
import { gameOptions, moves, play, RULE_SETS } from '../game/testing/random-games';
import { createGame } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from './index';
import { accepted, forge, resultOf } from './testing/texts';

const RUNS = { seed: 6, numRuns: sweep(300, 1000) };

const games = fc
  .sample(fc.tuple(gameOptions(fc.oneof(...Object.values(RULE_SETS))), moves), {
    seed: 6,
    numRuns: 30,
  })
  .map(([options, list]) => play(createGame(options), list.slice(0, 25)));
const readerOf = ({ settings: { rules } }) => (rules.id === 'own' ? { rules } : {});
const replays = fc.constantFrom(...games.map((game) => [encodeReplay(game), readerOf(game)]));
const saves = fc.constantFrom(...games.map((game) => [saveGame(game), readerOf(game)]));

const splice = fc.tuple(fc.nat(), fc.nat(5), fc.string({ unit: 'binary-ascii', maxLength: 4 }));

function spliced(text, [at, removed, added]) {
  const index = at % (text.length + 1);
  return text.slice(0, index) + added + text.slice(index + removed);
}

const junk = fc.oneof(
  fc.integer({ min: -3, max: 25 }),
  fc.constantFrom(undefined, null, true, false, 0.5, 1e9, 1e300, 'over', '__proto__'),
  fc.jsonValue({ maxDepth: 1 }),
);
const change = fc.tuple(fc.array(fc.nat(), { minLength: 3, maxLength: 3 }), junk);

/** Follows `path` into the data, as deep as it goes, and puts `value` there. */
function replaced(data, [step, ...path], value) {
  const keys = typeof data === 'object' && data ? Object.keys(data) : [];
  if (step === undefined || !keys.length) return value;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(data), { [key]: replaced(data[key], path, value) });
}

test('a damaged text is refused, or gives the very same game', () => {
  const property = fc.property(replays, saves, splice, ([replay, own], [save, reader], damage) => {
    const verified = resultOf(spliced(replay, damage), own);
    if (verified.ok) expect(verified).toEqual(resultOf(replay, own));
    else expect(verified.error.code).not.toBe('invalid');
    const loaded = loadGame(spliced(save, damage), reader);
    if (loaded.ok) expect(saveGame(loaded.game)).toBe(save);
    else expect(loaded.error.code).not.toBe('invalid');
  });
  fc.assert(property, RUNS);
});

test('a forged replay is refused, or plays to the result that it claims', () => {
  const symbols = fc.stringMatching(/^[\w-]{0,3}$/);
  const edit = fc.oneof(
    fc.record({ change }),
    fc.record({ damage: fc.tuple(fc.nat(), fc.nat(3), symbols) }),
  );
  const property = fc.property(replays, edit, ([replay, own], { change, damage }) => {
    const { data, inputs } = unseal('replay', replay);
    const text = change
      ? forge(replay, replaced(data, ...change))
      : forge(replay, {}, spliced(inputs, damage));
    const opened = openReplay(text, own);
    const { settings } = (opened.ok ? opened : openReplay(replay, own)).player;
    const { repeat, ...expected } = settings;
    const verified = verifyReplay(text, { expect: expected, anySeed: true, allowAssists: true });
    expect(verified.ok).toBe(opened.ok);
    if (!opened.ok) return;
    opened.player.advance(verified.duration);
    const { score, lines, level, status } = verified;
    expect(opened.player.getState()).toMatchObject({ score, lines, level, status });
  });
  fc.assert(property, RUNS);
});

test('a forged save is refused, or gives a game that can be played and saved again', () => {
  const property = fc.property(saves, change, moves, ([save, own], [path, value], list) => {
    const loaded = loadGame(forge(save, replaced(unseal('save', save).data, path, value)), own);
    if (!loaded.ok) return;
    const { game } = loaded;
    const before = game.getTime();
    play(game, list);
    expect(game.getTime()).toBeGreaterThanOrEqual(before);
    expect(accepted(loadGame(saveGame(game), own)).game.getState()).toEqual(game.getState());
  });
  fc.assert(property, RUNS);
});
