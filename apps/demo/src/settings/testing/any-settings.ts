import fc from 'fast-check';
import { GAME_IDS } from '../../games';
import { defaultSettings, levelsOf, THEMES } from '../settings';

/** Any settings that the playground's fields can make. */
export const anySettings = fc.constantFrom(...GAME_IDS).chain((rules) => {
  const level = fc.integer(levelsOf(rules));
  const classicOnly = {
    pieces: fc.constantFrom('easy', 'hard'),
    speed: level,
    risingSpeed: fc.boolean(),
    ghost: fc.boolean(),
    hold: fc.boolean(),
  };
  return fc
    .record({
      ...(rules === 'classic' ? classicOnly : { level }),
      ...(rules === 'modern' && { halfTurn: fc.boolean() }),
      pace: fc.integer({ min: 1, max: 16 }).map((quarters) => quarters / 4),
      seed: fc.oneof(
        fc.string(),
        fc.string({ unit: 'binary' }),
        fc.double().map(String),
        fc.constantFrom('', '007', '&amp;', 'a  b', '"}/>', '\\', 'one\ntwo'),
      ),
      mode: fc.constantFrom('auto', 'manual'),
      botStyle: fc.constantFrom('survive', 'attack'),
      theme: fc.constantFrom(...THEMES),
      language: fc.constantFrom('en', 'pl'),
      patterns: fc.boolean(),
    })
    .map((changes) => ({ ...defaultSettings(rules), ...changes }));
});
