/** The longest name, in characters as a reader counts them. */
const MAX_NAME_LENGTH = 16;

// One character can be a pile of any number of accents.
const MAX_CODE_UNITS = 400;

/** One trimmed line, cut only between whole characters. */
export function tidyName(typed: string): string {
  const line = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment)
    : [...line];
  const kept = characters.slice(0, MAX_NAME_LENGTH);
  while (kept.join('').length > MAX_CODE_UNITS) kept.pop();
  return kept.join('').trim();
}
