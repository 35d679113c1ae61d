import type { Texts } from './translate';

const RIGHT_TO_LEFT_LETTER =
  /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Thaa}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Adlm}]/u;
const RIGHT_TO_LEFT_LOCALE = /^(ar|ckb|dv|fa|he|ps|ug|ur|yi)\b(?!-Latn)/;

/** The direction in which the labels are written. A host's labels need not give a `locale`. */
export function directionOf(
  labels: Texts<'locale' | 'score' | 'start' | 'gameOver'>,
): 'ltr' | 'rtl' {
  const { locale, score, start, gameOver } = labels;
  const isRightToLeft =
    RIGHT_TO_LEFT_LOCALE.test(locale) || RIGHT_TO_LEFT_LETTER.test(score + start + gameOver);
  return isRightToLeft ? 'rtl' : 'ltr';
}
