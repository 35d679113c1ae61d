import { createGame } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { createMatch } from '@minofall/engine/match';
import { expect, test } from 'vitest';
import { GAME_IDS, GAMES, matchModesOf, modesOf, rulesToPlay } from './games';
import { MODE_IDS, MODES } from './modes';
import { playHref, saveKey } from './play/play-options';

test('endless play has the links and keys that name no mode', () => {
  expect(playHref('modern', 'endless', 'dark')).toBe('#/play/modern?theme=dark');
  expect(saveKey('modern', 'endless', '')).toBe('minofall.demo.modern');
  expect(saveKey('modern', 'endless', '7')).toBe('minofall.demo.modern.seed.7');
});

test('no two games, modes or seeds share a save', () => {
  const keys = GAME_IDS.flatMap((game) =>
    MODE_IDS.flatMap((mode) => ['', '7', 'dig', '7.dig'].map((seed) => saveKey(game, mode, seed))),
  );
  expect(new Set(keys).size).toBe(keys.length);
});

test.each(GAME_IDS.filter((id) => modesOf(id).includes('dig')))(
  'the ten rows can be dug out in %s',
  (id) => {
    const game = createGame({ rules: GAMES[id].rules, seed: 1, ...MODES.dig.props });
    const bot = createBot({ strength: 'fast' });
    while (!game.getState().outcome && game.getStats().pieces < 1000) {
      for (const action of bot.plan(game).actions) game.dispatch(action);
      while (game.getState().phase?.endsWith('Delay')) game.advance(10);
    }
    expect(game.settings.board).toHaveLength(10);
    expect(game.getState().outcome).toBe('won');
  },
);

test.each(GAME_IDS.flatMap((id) => matchModesOf(id).map((mode) => [id, mode])))(
  'a match of %s in the mode %s ends even if nobody plays',
  (id, mode) => {
    const match = createMatch({ rules: rulesToPlay(id), seed: 1, ...MODES[mode].props });
    match.advance(60 * 60 * 1000);
    expect(match.getState().status).toBe('over');
  },
);
