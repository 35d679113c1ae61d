// Lets a style sheet make a label smaller where its words are too wide for its box.

/** About how wide a text is, in ems, in the widest of the usual fonts. */
export function widthOf(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  // From U+2E80 on, the letters are the square ones of Chinese, Japanese and Korean.
  return 0.64 * count(/\P{Cf}/gu) - 0.26 * count(/[ fijlrt]/g) + 0.36 * count(/[mw\u2e80-\uffef]/g);
}

/** The width of the longer line, where the text takes one line or two. */
function widthOnTwoLines(text: string): number {
  const widths = [...text.matchAll(/[ \xad\u200b-]/g)].map(({ index }) =>
    Math.max(widthOf(`${text.slice(0, index)}-`), widthOf(text.slice(index + 1))),
  );
  return Math.min(widthOf(text), ...widths);
}

/**
 * A ref that sets `--text-ems` to the width that the text needs. A `style` attribute
 * in a server's HTML would break a strict content security policy.
 */
export function fitWords(text: string): (element: HTMLElement | null) => void {
  return (element) => element?.style.setProperty('--text-ems', `${widthOnTwoLines(text)}`);
}
