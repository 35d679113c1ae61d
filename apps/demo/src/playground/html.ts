import { propsOf } from '../settings/game-props';
import type { Settings } from '../settings/settings';
import { changedOptions, isVariant } from './variants';

const MAX_LINE_LENGTH = 60;
const SCRIPT = '<script type="module" src="minofall.js"></script>';
const STYLE = 'style="display: block; height: 560px"';

/** JSON goes in single quotes, so that its own need no escapes. */
function quoted(text: string): string {
  const quote = text.includes('"') ? "'" : '"';
  // A parser would turn a bare carriage return into a line feed.
  const special = new RegExp(`[&<\\r\\n${quote}]`, 'g');
  return quote + text.replace(special, (sign) => `&#${sign.charCodeAt(0)};`) + quote;
}

function attribute(prop: string, value: unknown): string {
  const name = prop.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (value === true) return name;
  if (isVariant(value)) {
    const options = changedOptions(value);
    return attribute(prop, options ? { id: value.id, options } : value.id);
  }
  return `${name}=${quoted(typeof value === 'string' ? value : JSON.stringify(value))}`;
}

/** The lines of a page that show the game with these settings. */
export function htmlOf(settings: Settings): string {
  const tag = settings.opponent === 'none' ? 'minofall-game' : 'minofall-versus';
  const attributes = Object.entries(propsOf(settings)).map(([name, value]) =>
    name === 'language' ? attribute('lang', settings.language) : attribute(name, value),
  );
  const opening = [`<${tag}`, ...attributes, STYLE];
  const isShort = opening.join(' ').length <= MAX_LINE_LENGTH;
  return `${SCRIPT}\n${isShort ? opening.join(' ') : `${opening.join('\n  ')}\n`}></${tag}>`;
}
