const MAX_GRAPHEMES = 16;

/** The longest emoji has 15 code units, while a letter can carry any number of marks. */
const MAX_GRAPHEME_UNITS = 16;

/** Splitting a long text into graphemes is slow. */
const MAX_TYPED_UNITS = 1000;

/** Format characters, which can reverse a line, but for the joiners and tags of words and emoji. */
const UNSAFE = /(?![\p{Join_Control}\p{Emoji_Component}])[\p{Cf}\p{Surrogate}]/gu;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** One short line that is safe beside other text. It is empty if nothing would be seen. */
export function cleanName(typed: string): string {
  const line = typed
    .slice(0, MAX_TYPED_UNITS)
    .replace(UNSAFE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  const name = Array.from(new Intl.Segmenter().segment(line.trim()), ({ segment }) => segment)
    .filter((grapheme) => grapheme.length <= MAX_GRAPHEME_UNITS)
    .slice(0, MAX_GRAPHEMES)
    .join('');
  return VISIBLE.test(name) ? name.trim() : '';
}
