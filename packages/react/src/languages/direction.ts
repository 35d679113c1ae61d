import type { Labels } from './labels';

const RIGHT_TO_LEFT_LETTER =
  /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Thaa}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Adlm}]/u;
const RIGHT_TO_LEFT_LOCALE = /^(ar|ckb|dv|fa|he|ps|ug|ur|yi)\b(?!-Latn)/;

/** The direction in which the labels are written. A translation need not give its `locale`. */
export function directionOf({ locale, score, start, gameOver }: Labels): 'ltr' | 'rtl' {
  const isRightToLeft =
    RIGHT_TO_LEFT_LOCALE.test(locale) || RIGHT_TO_LEFT_LETTER.test(score + start + gameOver);
  return isRightToLeft ? 'rtl' : 'ltr';
}
