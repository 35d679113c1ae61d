// The languages that ship, and two that are made up from English.
import * as shipped from '@minofall/react/languages';

/** Changes each word of each message, and keeps the placeholders. */
function madeUp(locale, change) {
  const inText = (text) =>
    text.replace(/{{.*?}}|[a-z]{2,}/gi, (word) => (word.startsWith('{') ? word : change(word)));
  const messages = JSON.parse(JSON.stringify(shipped.english), (_, value) =>
    typeof value === 'string' ? inText(value) : value,
  );
  return { ...messages, locale };
}

const lengthen = (word) => word.padEnd(Math.round(word.length * 1.4), word.slice(1).toLowerCase());

const ALEF = 0x5d0;
const toHebrew = (word) =>
  String.fromCharCode(...[...word].map((letter) => ALEF + Number.parseInt(letter, 36) - 10));

const { english, french, german, japanese, polish, portuguese, spanish } = shipped;

export const LANGUAGES = {
  ...{ english, french, german, japanese, polish, portuguese, spanish },
  longer: madeUp('en-XA', lengthen),
  rightToLeft: madeUp('he', toHebrew),
};
