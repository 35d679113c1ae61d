// Turns a sheet as it is written into the text that a page gets. Games on one page may ask for
// different cascade layers, so each selector is limited to the games that its copy is for.

const SELECTOR_LIST = /[^{}]+\{/g;
/**
 * A comma outside brackets or the opening brace. A pseudo-element before it must stay last, and a
 * minifier writes `::before` and `::after` with one colon.
 */
const SELECTOR_END = /(::[\w-]+|:before|:after)?\s*(,(?![^(]*\))|\{)/g;

/** Leaves alone what only looks like a list of selectors, such as a query or a keyframe. */
function addToSelectors(css: string, test: string): string {
  return css.replace(SELECTOR_LIST, (list) =>
    list.includes('.minofall') ? list.replace(SELECTOR_END, `${test}$&`) : list,
  );
}

/** Matches such a root and all that is inside it, and adds no specificity. */
const within = (root: string): string => `:where(${root},${root} *)`;

const IN_ANY_LAYER = /* @__PURE__ */ within('[data-mf-layer]');

/** The sheet for the games that ask for this layer, or for none. */
export function sheetText(css: string, layer: string | undefined): string {
  if (!layer) return addToSelectors(css, `:not(${IN_ANY_LAYER})`);
  return `@layer ${layer}{${addToSelectors(css, within(`[data-mf-layer="${layer}"]`))}}`;
}

/**
 * React hoists a sheet ahead of the page's own, where it would lose its ties with a reset. `html`
 * adds the specificity of a tag name, which wins them.
 */
export function hoistedText(css: string): string {
  return addToSelectors(css, `:not(html,${IN_ANY_LAYER})`);
}

/** The name by which React knows a hoisted sheet, made from a hash of its text. */
export function hrefOf(css: string): string {
  let hash = 0;
  for (let index = 0; index < css.length; index++) hash = (hash * 31 + css.charCodeAt(index)) >>> 0;
  return `minofall-${hash.toString(36)}`;
}
