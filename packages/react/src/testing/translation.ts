import { describe, expect, it } from 'vitest';

const PLURAL = /_(zero|one|two|few|many|other)$/;

/** Pairs of a name, such as "versus.title", and a text. */
function flatten(messages, prefix = '') {
  return Object.entries(messages).flatMap(([name, text]) =>
    typeof text === 'string' ? [[prefix + name, text]] : flatten(text, `${prefix}${name}.`),
  );
}

const placeholdersOf = (text) => [...new Set(text.match(/(?<={{)\w+/g))].sort();

/** Tests that a language has all the messages of `english`, and no others. */
export function describeTranslation(language, english) {
  describe(`the language ${language.locale}`, () => {
    const messages = new Map(flatten(language));
    const inEnglish = flatten(english);
    const forms = new Intl.PluralRules(language.locale).resolvedOptions().pluralCategories;

    it('has every message, plural form and placeholder of English', () => {
      for (const [name, text] of inEnglish) {
        const stem = name.replace(PLURAL, '');
        const isCounted = name !== stem || messages.has(`${stem}_other`);
        for (const key of isCounted ? forms.map((form) => `${stem}_${form}`) : [name]) {
          expect(messages.has(key), key).toBe(true);
          // Its placeholder is a sentence in English.
          if (key === 'replayError') continue;
          expect(placeholdersOf(messages.get(key)), key).toEqual(placeholdersOf(text));
        }
      }
    });

    it('has no message that is never read', () => {
      const known = inEnglish.map(([name]) => name.replace(PLURAL, ''));
      const isRead = (name) =>
        known.includes(name.replace(PLURAL, '')) || /^(keyNames\.|replayError_)/.test(name);
      expect([...messages.keys()].filter((name) => !isRead(name))).toEqual([]);
    });
  });
}
