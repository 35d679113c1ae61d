// The sheets that one game has brought, and how they reach its document or shadow root.
import { createContext, version } from 'react';
import type { Cleanup } from '../../runtime/dom';
import { hrefOf, scopeSheet } from './sheet-text';

type Tree = Document | ShadowRoot;

interface Adopted {
  readonly sheet: CSSStyleSheet;
  /** How many games use it. */
  users: number;
}

/** For each tree, its adopted sheets by their text. */
const adopted = /* @__PURE__ */ new WeakMap<Tree, Map<string, Adopted>>();

/** An adopted sheet comes after all of the page's own, and needs no nonce. */
function adopt(tree: Tree, text: string): Cleanup {
  const entries = adopted.get(tree) ?? new Map<string, Adopted>();
  adopted.set(tree, entries);
  if (!entries.has(text)) {
    // A document takes only the sheets that were made by its own window.
    const view = (tree.ownerDocument ?? tree).defaultView as typeof window;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(text);
    tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, sheet];
    entries.set(text, { sheet, users: 0 });
  }
  const entry = entries.get(text) as Adopted;
  entry.users++;
  return () => {
    if (--entry.users) return;
    entries.delete(text);
    tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((sheet) => sheet !== entry.sheet);
  };
}

/** A sheet stays until the game goes, so that a part which comes and goes restyles nothing. */
export class GameSheets {
  /** What the parts have asked for in a render on a server, or in hydration. */
  readonly rendered = new Set<string>();
  /**
   * React 19 can give a server's page each sheet once. It would drop a nonce, though, and put a
   * layer ahead of the page's order of layers.
   */
  readonly isHoisted: boolean;
  private readonly wanted = new Set<string>();
  private cleanups: Cleanup[] = [];
  private root: Element | undefined;

  constructor(
    readonly layer: string | undefined,
    readonly nonce: string | undefined,
  ) {
    this.isHoisted = Number.parseInt(version, 10) >= 19 && !layer && !nonce;
  }

  add(css: string): void {
    if (this.wanted.has(css)) return;
    this.wanted.add(css);
    if (this.root) this.cleanups.push(this.apply(css, this.root));
  }

  connect(root: Element): void {
    if (this.root) return;
    this.root = root;
    this.cleanups = [...this.wanted].map((css) => this.apply(css, root));
  }

  disconnect(): void {
    for (const cleanup of this.cleanups.splice(0)) cleanup();
    this.root = undefined;
  }

  private apply(css: string, root: Element): Cleanup {
    const text = scopeSheet(css, { layer: this.layer });
    const tree = root.getRootNode() as Tree;
    if (tree.adoptedStyleSheets && root.ownerDocument.defaultView) {
      if (!this.layer) tree.querySelector(`style[data-href="${hrefOf(css)}"]`)?.remove();
      return adopt(tree, text);
    }
    // The game is on no page yet, so its sheets must go wherever it is put.
    const style = root.ownerDocument.createElement('style');
    root.append(Object.assign(style, { nonce: this.nonce ?? '', textContent: text }));
    return () => style.remove();
  }
}

/** `null` in an `unstyled` game. */
export const SheetsContext = /* @__PURE__ */ createContext<GameSheets | null>(null);
