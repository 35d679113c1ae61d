// Players and servers keep these texts, so every later version must read them as they are.
// If a test here fails, mend the code: the fixtures are never written again.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  classicRules,
  consoleRules,
  createGame,
  modernRules,
  quatrisRules,
  toText,
} from '../index';
import { ACTIONS } from '../rules/rule-set';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from './index';
import { accepted, codeOf, forge, resultOf } from './testing/texts';

function readFixtures(name) {
  const text = readFileSync(new URL(`../../fixtures/format-1/${name}`, import.meta.url), 'utf8');
  return text.trim().split('\n').map(JSON.parse);
}

function view(game) {
  const state = game.getState();
  const { status, score, lines, level, hold, next } = state;
  const picture = toText(state)
    .replace(/^(\.+\n)+/, '')
    .split('\n');
  return { status, score, lines, level, time: game.getTime(), hold, next, picture };
}

test.each(readFixtures('replays.jsonl'))('the replay $name verifies', ({ text, result }) => {
  const { player } = accepted(openReplay(text));
  const verified = verifyReplay(text, { expect: player.settings });
  const { outcome, stats, peakPiecesPerSecond, assists, ...figures } = verified;
  expect(figures).toEqual(result);
  expect([!!outcome, stats.time, assists]).toEqual([result.status === 'over', result.duration, []]);
  player.advance(result.duration);
  expect(player.getState().score).toBe(result.score);
});

test.each(readFixtures('saves.jsonl'))('the save $name goes on', ({ text, loaded, later }) => {
  const { game } = accepted(loadGame(text));
  expect(view(game)).toEqual(loaded);
  for (let turn = 0; turn < 8; turn++) {
    game.advance(900);
    game.dispatch(turn % 2 ? 'left' : 'right');
    if (turn % 2) game.dispatch('hardDrop');
  }
  expect(view(game)).toEqual(later);
  expect(accepted(openReplay(encodeReplay(game))).score).toBe(later.score);
});

const BUILDERS = {
  classic: classicRules,
  console: consoleRules,
  quatris: quatrisRules,
  modern: modernRules,
};

describe.each(readFixtures('written.jsonl'))('a $name game', ({ name, replay, save }) => {
  test('is dealt and played today as it was then', () => {
    const game = createGame({ rules: BUILDERS[name](), seed: 1, record: true });
    for (const action of ACTIONS.filter((action) => action !== 'rotate180')) {
      game.dispatch(action);
      game.advance(120);
      game.press(action);
      game.advance(300);
      game.release(action);
    }
    game.press('left');
    expect(resultOf(encodeReplay(game))).toEqual(accepted(resultOf(replay)));
    expect(saveGame(accepted(loadGame(save)).game)).toBe(saveGame(game));
    expect(`${encodeReplay(game)} ${saveGame(game)}`).toMatch(/^MFR2-\S+ MFS2-/);
  });

  test('keeps its actions, as the checksum of the rules in its save covers them', () => {
    const { game } = accepted(loadGame(save));
    expect(game.settings.rules.actions).toEqual(BUILDERS[name]().actions);
    const more = { ...BUILDERS[name](), actions: ACTIONS };
    expect(codeOf(loadGame(save, { rules: more }))).toBe('mismatch');
  });

  test('cannot claim what the format does not hold', () => {
    const news = { undo: true, goal: { lines: 1 }, outcome: 'won', codes: [] };
    expect(resultOf(forge(replay, news))).toEqual(accepted(resultOf(replay)));
    for (const repeat of [{ softDrop: 0 }, { cut: 1 }]) {
      expect(codeOf(openReplay(forge(replay, { repeat })))).toBe('invalid');
    }
  });
});
