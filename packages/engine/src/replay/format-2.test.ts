// Players and servers keep these texts, so every later version must read them as they are.
// If a test here fails, mend the code: the fixtures are never written again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toText } from '../index';
import { loadGame, openReplay, saveGame, verifyReplay } from './index';
import { accepted } from './testing/texts';

function readFixtures(name) {
  const text = readFileSync(new URL(`../../fixtures/format-2/${name}`, import.meta.url), 'utf8');
  return text.trim().split('\n').map(JSON.parse);
}

function view(game) {
  const state = game.getState();
  const { status, outcome, score, lines, level, hold, next } = state;
  const picture = toText(state)
    .replace(/^(\.+\n)+/, '')
    .split('\n');
  const [stats, assists] = [game.getStats(), game.getAssists()];
  return { status, outcome, score, lines, level, hold, next, picture, stats, assists };
}

test.each(readFixtures('replays.jsonl'))('the replay $name verifies', ({ text, result }) => {
  expect(text).toMatch(/^MFR2-/);
  const { player } = accepted(openReplay(text));
  expect(verifyReplay(text, { expect: player.settings, allowAssists: true })).toEqual(result);
  player.advance(result.duration);
  expect([player.getState().outcome, player.getStats()]).toEqual([result.outcome, result.stats]);
});

test.each(readFixtures('saves.jsonl'))('the save $name goes on', ({ text, loaded, later }) => {
  expect(text).toMatch(/^MFS2-/);
  const { game } = accepted(loadGame(text));
  expect([view(game), saveGame(game)]).toEqual([loaded, text]);
  for (const step of ['pause', 'redo', 'undo', 'undo', 'resume']) game[step]();
  for (let turn = 0; turn < 4; turn++) {
    game.advance(900);
    game.dispatch(turn % 2 ? 'left' : 'right');
    game.dispatch('hardDrop');
  }
  expect(view(game)).toEqual(later);
});
