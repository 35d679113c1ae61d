// Players and servers keep these texts, so every later version must read them as they are.
// If a test here fails, mend the code: the fixtures are never written again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toText } from '../index';
import { encodeReplay, loadGame, openReplay, verifyReplay } from './index';
import { accepted } from './testing/texts';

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
  const { outcome, stats, peakPiecesPerSecond, assists, ...released } = verifyReplay(text);
  expect(released).toEqual(result);
  expect([!!outcome, stats.time, assists]).toEqual([result.status === 'over', result.duration, []]);
  const { player } = accepted(openReplay(text));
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
  expect(accepted(verifyReplay(encodeReplay(game))).score).toBe(later.score);
});
