import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { eventsOf } from '../game/testing/probes';
import {
  contestOptions,
  endings,
  gameOptions,
  moves,
  movesWithUndo,
  play,
  RULE_SETS,
  takeBreak,
} from '../game/testing/random-games';
import { createGame } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from './index';
import { accepted } from './testing/texts';

const RUNS = { seed: 6, numRuns: sweep(30, 120) };

const twoLists = fc.tuple(movesWithUndo, movesWithUndo);

const viewOf = (game) => [game.getState(), game.getStats(), game.getAssists()];

describe.each(Object.entries(RULE_SETS))('%s rules', (_, ruleSets) => {
  const options = fc.oneof(gameOptions(ruleSets), contestOptions(ruleSets));

  test('a loaded game goes on exactly as the original does once its keys are let go', () => {
    const property = fc.property(options, fc.boolean(), twoLists, (given, record, [a, b]) => {
      const game = play(createGame({ ...given, record }), a);
      const save = saveGame(game);
      const loaded = accepted(loadGame(save, { rules: given.rules })).game;
      expect(viewOf(loaded)).toEqual(viewOf(game));
      expect(saveGame(loaded)).toBe(save);

      takeBreak(game);
      const [events, loadedEvents] = [game, loaded].map(eventsOf);
      play(game, b);
      play(loaded, b);
      expect(loadedEvents).toEqual(events);
      expect(viewOf(loaded)).toEqual(viewOf(game));
      expect(saveGame(loaded)).toBe(saveGame(game));
      if (!record) return;
      expect(encodeReplay(loaded)).toBe(encodeReplay(game));
      const verified = accepted(openReplay(encodeReplay(loaded), { rules: given.rules }));
      expect(verified.score).toBe(game.getState().score);
    });
    fc.assert(property, RUNS);
  });

  test('a replay gives the result and the settings, and a save keeps the status', () => {
    const property = fc.property(options, movesWithUndo, endings, (given, list, finish) => {
      const game = play(createGame(given), list);
      finish(game);
      const { score, lines, level, status, outcome } = game.getState();
      const { rules, record, ...settings } = game.settings;
      const replay = encodeReplay(game);
      expect(replay).toMatch(/^[\w-]+$/);
      expect(verifyReplay(replay, { expect: given, anySeed: true, allowAssists: true })).toEqual({
        ...{ ok: true, score, lines, level, status, outcome, duration: game.getTime() },
        ...{ stats: game.getStats(), assists: game.getAssists() },
        peakPiecesPerSecond: expect.any(Number),
        ...{ rules: rules.id, options: rules.options, ...settings },
      });
      expect(viewOf(accepted(loadGame(saveGame(game), { rules })).game)).toEqual(viewOf(game));
      const { player } = accepted(openReplay(replay, { rules }));
      player.advance(player.duration);
      expect(viewOf(player)).toEqual(viewOf(game));
    });
    fc.assert(property, RUNS);
  });

  test('a player shows what the game showed, by playing on and by seeking', () => {
    const property = fc.property(options, moves, endings, (given, list, finish) => {
      const game = createGame(given);
      game.advance(1);
      const events = eventsOf(game);
      const states = new Map();
      for (const move of list) states.set(play(game, [move]).getTime(), game.getState());
      finish(game);
      states.set(game.getTime(), game.getState());

      const { player } = accepted(openReplay(encodeReplay(game), { rules: given.rules }));
      player.advance(0.5);
      const shown = eventsOf(player);
      for (const [time, state] of states) {
        player.advance(time - player.getTime());
        expect(player.getState()).toEqual(state);
      }
      const played = events.filter(({ type }) => type !== 'pause' && type !== 'resume');
      // The game had no listener in its first millisecond.
      expect(shown.slice(shown.length - played.length)).toEqual(played);

      for (const [time, state] of [...states].reverse()) {
        player.seek(time);
        expect([player.getTime(), player.getState()]).toEqual([time, state]);
      }
    });
    fc.assert(property, RUNS);
  });
});
