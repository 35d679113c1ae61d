// Each `<StyleSheet>` names a sheet to the `GameSheets` of its game. It reaches the page in one of
// three ways:
// - In a browser it is adopted by the game's document or shadow root. This file does that.
// - In a server's HTML, `<StyleSheet>` gives it to React to hoist, so that the page has it once.
// - Where React cannot hoist it, `<RootStyles>` puts it inline, in the HTML of the game itself.
// Hydration replaces the last two with the first.
import { createContext, version } from 'react';
import type { Cleanup } from '../../runtime/dom';
import { hrefOf, sheetText } from './sheet-text';

type Tree = Document | ShadowRoot;

/** A tree's adopted sheets by their text, and how many games use each. */
type Adopted = Map<string, { readonly sheet: CSSStyleSheet; users: number }>;

/** A tree takes only sheets that its window made, and loses them in a move to another document. */
const adopted = /* @__PURE__ */ new WeakMap<typeof window, WeakMap<Tree, Adopted>>();

/** An adopted sheet comes after all of the page's own, and needs no nonce. */
function adopt(tree: Tree, view: typeof window, text: string): Cleanup {
  const trees = adopted.get(view) ?? new WeakMap<Tree, Adopted>();
  const entries: Adopted = trees.get(tree) ?? new Map();
  const entry = entries.get(text) ?? { sheet: new view.CSSStyleSheet(), users: 0 };
  adopted.set(view, trees.set(tree, entries.set(text, entry)));
  if (entry.users++ === 0) {
    entry.sheet.replaceSync(text);
    tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, entry.sheet];
  }
  return () => {
    if (--entry.users) return;
    entries.delete(text);
    tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((sheet) => sheet !== entry.sheet);
  };
}

/** A sheet stays until the game goes, so that a part which comes and goes restyles nothing. */
export class GameSheets {
  /**
   * React 19 can hoist a sheet. It would drop a nonce, though, and put a layer ahead of the page's
   * order of layers.
   */
  readonly canHoist: boolean;
  /** Those that go in the game's HTML. They are named as it is rendered on a server, or hydrated. */
  readonly inline = new Set<string>();
  /** Those of the parts that have been mounted, each with its cleanup once it is on the page. */
  readonly #mounted = new Map<string, Cleanup | undefined>();
  #root: Element | undefined;
  #document: Document | undefined;

  constructor(
    readonly layer: string | undefined,
    readonly nonce: string | undefined,
  ) {
    this.canHoist = Number.parseInt(version, 10) >= 19 && !layer && !nonce;
  }

  add(css: string): void {
    if (!this.#mounted.get(css)) this.#mounted.set(css, this.#root && this.#apply(css, this.#root));
  }

  connect(root: Element): void {
    this.#root = root;
    this.#document = root.ownerDocument;
    for (const css of this.#mounted.keys()) this.add(css);
  }

  /** Applies the sheets again if the game has been moved to another document. */
  followRoot(): void {
    const root = this.#root;
    if (!root || root.ownerDocument === this.#document) return;
    this.disconnect();
    this.connect(root);
  }

  disconnect(): void {
    this.#root = undefined;
    for (const [css, cleanup] of this.#mounted) {
      cleanup?.();
      this.#mounted.set(css, undefined);
    }
  }

  #apply(css: string, root: Element): Cleanup {
    const text = sheetText(css, this.layer);
    const tree = root.getRootNode() as Tree;
    const view = root.ownerDocument.defaultView;
    if (tree.adoptedStyleSheets && view) {
      // React never takes a hoisted sheet away.
      if (!this.layer) tree.querySelector(`style[data-href="${hrefOf(css)}"]`)?.remove();
      return adopt(tree, view, text);
    }
    // The game is on no page yet, so its sheets must go wherever it is put.
    const style = root.ownerDocument.createElement('style');
    root.append(Object.assign(style, { nonce: this.nonce ?? '', textContent: text }));
    return () => style.remove();
  }
}

/** `null` in an `unstyled` game. */
export const SheetsContext = /* @__PURE__ */ createContext<GameSheets | null>(null);
