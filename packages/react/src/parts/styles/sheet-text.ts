// Turns a sheet as it is written into the text that a page gets.

const SELECTOR_LIST = /[^{}]+\{/g;
/** A comma outside brackets or the opening brace, with any pseudo-element before it. */
const SELECTOR_END = /(::\w+)?\s*(,(?![^(]*\))|\{)/g;

interface Placing {
  readonly layer?: string | undefined;
  /** React puts a hoisted sheet ahead of the page's own. */
  readonly isHoisted?: boolean;
}

/** Puts a sheet in `layer`, and limits it to the games that ask for that layer, or for none. */
export function scopeSheet(css: string, { layer, isHoisted }: Placing): string {
  const root = layer ? `[data-mf-layer="${layer}"]` : '[data-mf-layer]';
  const inside = `${root},${root} *`;
  const scope = `:where(${layer ? inside : `:not(${inside})`})`;
  // This adds the weight of a tag name, to win the ties that coming after a reset would win.
  const weight = isHoisted ? ':not(html)' : '';
  const scoped = css.replace(SELECTOR_LIST, (list) =>
    list.includes('.minofall') ? list.replace(SELECTOR_END, `${scope}${weight}$&`) : list,
  );
  return layer ? `@layer ${layer}{${scoped}}` : scoped;
}

/** The name by which React knows a hoisted sheet, made from a hash of its text. */
export function hrefOf(css: string): string {
  let hash = 0;
  for (let index = 0; index < css.length; index++) hash = (hash * 31 + css.charCodeAt(index)) >>> 0;
  return `minofall-${hash.toString(36)}`;
}
