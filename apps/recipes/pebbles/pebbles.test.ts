import { createGame } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { encodeReplay, loadGame, saveGame, verifyReplay } from '@minofall/engine/replay';
import { expect, test } from 'vitest';
import { pebblesRules } from './pebbles';
import { step5 } from './Step5';

function playedByBot(rules) {
  const game = createGame({ rules, seed: 1, limit: { pieces: 60 }, record: true });
  const names = [game.getState().piece.name];
  game.onEvent((event) => event.type === 'spawn' && names.push(event.piece.name));
  createPilot(game, { piecesPerSecond: 2 }).advance(120_000);
  return { game, names };
}

test.each([
  ['beach', 6],
  ['quarry', 3],
])('the %s has a boulder in every %i pieces, and no piece twice running', (ground, every) => {
  const { names } = playedByBot(pebblesRules({ ground }));
  expect(names).toHaveLength(60);
  for (const [index, name] of names.entries()) {
    expect(name === 'boulder').toBe((index + 1) % every === 0);
    expect(name).not.toBe(names[index - 1]);
  }
});

test.each([{}, { level: 4, ground: 'quarry' }])('the page is the five steps: %o', (options) => {
  const [page, steps] = [pebblesRules(options), step5(options)].map((rules) => {
    const { game } = playedByBot(rules);
    const { choices, labels } = rules;
    return { choices, labels, ...game.getState(), ...game.getStats() };
  });
  expect(page.lines).toBeGreaterThan(8);
  expect(page).toEqual(steps);
});

test('its saves open and its replays verify', () => {
  const rules = pebblesRules({ ground: 'quarry' });
  const { game } = playedByBot(rules);
  const loaded = loadGame(saveGame(game), { rules: pebblesRules() });
  expect(loaded.game.getState()).toEqual(game.getState());
  const result = verifyReplay(encodeReplay(game), { expect: game.settings, allowAssists: true });
  expect(result).toMatchObject({ ok: true, score: game.getState().score });
});
