import fc from 'fast-check';
import { GAME_IDS } from '../../games';
import {
  defaultSettings,
  gameHasSetting,
  goalsOf,
  LANGUAGE_TAGS,
  levelsOf,
  OPPONENTS,
  THEMES,
} from '../settings';

const games = fc
  .tuple(fc.constantFrom(...GAME_IDS), fc.constantFrom(...OPPONENTS))
  .filter(([rules, opponent]) => opponent === 'none' || gameHasSetting(rules, 'opponent'));

/** Any settings that the playground's fields can make. */
export const anySettings = games.chain(([rules, opponent]) => {
  const level = fc.integer(levelsOf(rules));
  const classicOnly = {
    pieces: fc.constantFrom('easy', 'hard'),
    speed: level,
    risingSpeed: fc.boolean(),
    ghost: fc.boolean(),
    hold: fc.boolean(),
  };
  const withGravityOnly = {
    pace: fc.integer({ min: 1, max: 16 }).map((quarters) => quarters / 4),
    gravity: fc.boolean(),
  };
  const soloOnly = {
    mode: fc.constantFrom('auto', 'manual'),
    botStyle: fc.constantFrom('survive', 'attack'),
    undo: fc.boolean(),
    hint: fc.boolean(),
  };
  return fc
    .record({
      ...(rules === 'classic' ? classicOnly : { level }),
      ...((rules === 'modern' || rules === 'zen') && { halfTurn: fc.boolean() }),
      ...(rules !== 'spiteful' && withGravityOnly),
      seed: fc.oneof(
        fc.string(),
        fc.string({ unit: 'binary' }),
        fc.double().map(String),
        fc.constantFrom('', '007', '&amp;', 'a  b', '"}/>', '\\', 'one\ntwo'),
      ),
      ...(opponent === 'none' && soloOnly),
      ...(opponent !== 'none' && { wins: fc.integer({ min: 1, max: 9 }) }),
      ...(opponent === 'bot' && { botLevel: fc.integer({ min: 1, max: 5 }) }),
      effects: fc.boolean(),
      goal: fc.constantFrom(...goalsOf({ rules, opponent })),
      coach: fc.boolean(),
      menu: fc.boolean(),
      theme: fc.constantFrom(...THEMES),
      language: fc.constantFrom(...LANGUAGE_TAGS),
      patterns: fc.boolean(),
    })
    .map((changes) => ({ ...defaultSettings(rules), opponent, ...changes }));
});
