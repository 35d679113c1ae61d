// The link that "Challenge a friend" sends. Anyone can write one, so its name is not trusted.
import { ANY_TEXT, readParams } from '../links/params';
import { hrefOf } from '../links/route';

/** As in the high scores, in characters as a reader counts them. */
export const MAX_NAME_LENGTH = 16;

/** Enough for the longest emoji, and too few for a tower of accents. */
const MAX_CHARACTER_SIZE = 15;

export interface Challenge {
  /** The sender's name, or `''`. */
  readonly from: string;
  /** A text that should hold a replay, or `''` if the link names no race. */
  readonly replay: string;
}

/** One short line, with nothing that can turn or cover the text around it. */
export function tidyName(text: string): string {
  const line = text
    .slice(0, MAX_NAME_LENGTH * MAX_CHARACTER_SIZE)
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .trim();
  const characters = Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment);
  const name = characters.slice(0, MAX_NAME_LENGTH).join('').trim();
  return /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}

/** Keeps a name's direction from spreading to the sentence that it is in. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** The replay comes last, as its reader forgives the full stop or bracket that may stick to a link. */
export function raceHref({ from, replay }: Challenge): string {
  return hrefOf('race', { from: tidyName(from) || undefined, replay });
}

export function readChallenge(query: URLSearchParams): Challenge {
  const params = readParams(query);
  const from = params.read('from', ANY_TEXT, null) ?? '';
  const replay = params.read('replay', ANY_TEXT, null);
  if (replay !== null) return { from: tidyName(from), replay: replay.trim() };
  // An app may have escaped the `&` or `=`. The reader of replays finds one anywhere in a text.
  const whole = [...query].flat().join(' ');
  return {
    from: tidyName(from.replace(/&replay=.*/is, '')),
    replay: whole.includes('MFR') ? whole : '',
  };
}
