import { kebabCase } from './attributes';

/** A word, or the user's own text in quotes. */
const WORD = /"(\\.|[^"])*"|\w+/g;

/** The message of an error, with the props that were given under the names of their attributes. */
export function describeError(error: unknown, values: Readonly<Record<string, unknown>>): string {
  const message = (error instanceof Error ? error.message : `${error}`).replace('Minofall: ', '');
  const given = Object.keys(values).filter((prop) => values[prop] !== undefined);
  if (message.match(WORD)?.some((word) => given.includes(word))) {
    return message.replace(WORD, (word) => (given.includes(word) ? kebabCase(word) : word));
  }
  // The engine names an option inside a value, such as the level in `rules`, by itself.
  const holders = given.filter((prop) => typeof values[prop] === 'object').map(kebabCase);
  const isInside = error instanceof RangeError && holders.length > 0;
  return isInside ? `in ${holders.join(' or ')}, ${message}` : message;
}

/** Returns what it has written to the console. */
export function logError(element: HTMLElement, message: string): string {
  const text = `<${element.localName}>: ${message}`;
  console.error(text);
  return text;
}
