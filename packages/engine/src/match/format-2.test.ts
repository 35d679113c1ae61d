// Players and servers keep these texts, so every later version must read them as they are.
// If a test here fails, mend the code: the fixtures are never written again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verifyMatch } from './index';

const file = new URL('../../fixtures/format-2/matches.jsonl', import.meta.url);
const fixtures = readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);

test.each(fixtures)('the match $name verifies', ({ text, result }) => {
  expect(verifyMatch(text)).toEqual(result);
});
