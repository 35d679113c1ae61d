/** Controls, direction marks and other characters with no shape. Joiners stay, as Persian and emoji need them. */
const INVISIBLE = /(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu;

/** A tall pile of accents would cover the lines around the name. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;

/** A name as one line of plain text, of at most `length` code points. It may be empty. */
export function cleanName(name: string, length: number): string {
  const plain = name
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(PILED_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim();
  const cut = [...plain].slice(0, length).join('').trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(cut) ? cut : '';
}
