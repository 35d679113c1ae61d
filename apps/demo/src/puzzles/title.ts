/** In code points, so that no script or heap of accents makes a link long. */
const MAX_TITLE_LENGTH = 60;

// Line breaks, and the marks that would turn the text around a title back to front.
const CONTROLS = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]+/gu;

/** One line of bounded length. It is cut between characters as a reader sees them. */
export function cleanTitle(text: string): string {
  let title = '';
  for (const { segment } of new Intl.Segmenter().segment(text.replace(CONTROLS, ' '))) {
    if ([...title, ...segment].length > MAX_TITLE_LENGTH) break;
    title += segment;
  }
  return title;
}

/** Whether a title has anything to see in it. */
export function isVisible(title: string | undefined): title is string {
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(title ?? '');
}
