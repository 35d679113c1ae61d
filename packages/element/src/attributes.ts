// How the text of an attribute becomes the value of a prop. Text that is no such value is passed on
// as it is, for the component to refuse with a list of what it allows.
import { reject } from '@minofall/engine/internal';

export type Parser = (text: string, prop: string) => unknown;

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** HTML ignores case, so a prop that is written there as in JSX arrives in small letters. */
export function attributesOf(prop: string): string[] {
  return [kebabCase(prop), prop.toLowerCase()];
}

export const asText: Parser = (text) => text;

export const asKeyword: Parser = (text) => text.toLowerCase();

export const asNumber: Parser = (text) => (text && Number.isFinite(+text) ? +text : text);

export const asFlag: Parser = (text, prop) => {
  const word = text.toLowerCase();
  if (word === 'false') return false;
  return ['', 'true', ...attributesOf(prop)].includes(word) || text;
};

export const asJson: Parser = (text, prop) => {
  try {
    return JSON.parse(text);
  } catch {
    return reject(prop, text, 'JSON, with double quotes around names and text');
  }
};

export function orJson(parse: Parser): Parser {
  return (text, prop) => (/^[[{]/.test(text) ? asJson : parse)(text, prop);
}

/** For a prop that holds functions. */
export const asProperty: Parser = (text, prop) =>
  reject(prop, text, 'set as a property, since no attribute can hold it');

/** These have no property of the same name on an element. */
const OTHER_ATTRIBUTES = /^(class|is|item\w+|exportparts|xmlns|(data|aria)-.*)$/;

/** Frameworks mark their own attributes with a sign or a short prefix, as in `@click` and `hx-get`. */
const PLAIN_NAME = /^[a-z]{3,}(-[a-z]+)*$/;

/** The attributes that mean nothing to the element, to HTML or, by their look, to a framework. */
export function unknownAttributesOf(element: HTMLElement, known: readonly string[]): string[] {
  const names = new Set(known);
  for (const property in element) names.add(property.toLowerCase());
  return element
    .getAttributeNames()
    .filter((name) => PLAIN_NAME.test(name) && !OTHER_ATTRIBUTES.test(name) && !names.has(name));
}
