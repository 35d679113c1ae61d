import { expect, test } from 'vitest';
import { deriveRules, modernRules } from '../index';
import { accepted } from '../replay/testing/texts';
import { createMatch, encodeMatch, openMatch } from './index';

test('a match that its rule set ends with an error opens', () => {
  const rules = deriveRules(modernRules(), { id: 'own', score: () => Number.MAX_VALUE });
  const match = createMatch({ rules, seed: 1, record: true });
  expect(() => match.advance(1_000_000)).toThrow('score must be');
  expect(accepted(openMatch(encodeMatch(match), { rules }))).toMatchObject(match.getState());
});

test('a match that no reader would take is not written', () => {
  const match = createMatch({ gravity: false, record: true });
  for (let day = 0; day < 31; day++) match.advance(86_400_000);
  expect(() => encodeMatch(match)).toThrow('too long or too large');
});
