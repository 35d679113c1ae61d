import { type ReactNode, useInsertionEffect, useMemo, useState } from 'react';
import type { TetrisLooks } from '../../runtime/options';
import { StyleSheet } from '../StyleSheet';
import { GameSheets, SheetsContext } from './game-sheets';
import rootCss from './root.css?inline';
import { scopeSheet } from './sheet-text';
import { useIsServerHtml } from './use-is-server-html';

/** A browser draws a page as it arrives, so this hides the parts until their sheets are in. */
const UNTIL_STYLED = '.minofall>style:first-child:not(:has(~style+template))~*{display:none}';

interface SheetsProps {
  readonly sheets: GameSheets;
}

function InlineStyle({ sheets, text }: SheetsProps & { readonly text: string }): ReactNode {
  return (
    // React 18 would escape the text of a style element. Browsers hide its nonce once read.
    <style
      nonce={sheets.nonce}
      dangerouslySetInnerHTML={{ __html: text }}
      suppressHydrationWarning
    />
  );
}

/**
 * In a browser, a passing element tells which tree the game is in. The root's own ref would be
 * set only after the layout effects of its children, which may measure the game.
 */
function BeforeParts({ sheets }: SheetsProps): ReactNode {
  const [connected, setConnected] = useState<GameSheets>();
  useInsertionEffect(() => () => sheets.disconnect(), [sheets]);
  if (useIsServerHtml()) {
    if (sheets.isHoisted) return null;
    return <InlineStyle sheets={sheets} text={scopeSheet(rootCss, sheets) + UNTIL_STYLED} />;
  }

  function connect(marker: Element | null): void {
    if (!marker) return;
    sheets.connect(marker.parentNode as Element);
    setConnected(sheets);
  }
  return connected !== sheets && <template ref={connect} />;
}

/** A server renders in order, so by here the parts have named the sheets that it cannot hoist. */
function AfterParts({ sheets }: SheetsProps): ReactNode {
  const isInline = useIsServerHtml() && !sheets.isHoisted;
  const [text] = useState(() => {
    const css = [...sheets.rendered].filter((each) => each !== rootCss).join('');
    return scopeSheet(css, sheets);
  });
  const [isNeeded, setNeeded] = useState(false);
  if (!isInline && !isNeeded) return null;

  // The server has sent more if a part inside a `<Suspense>` is still to be hydrated.
  function compare(end: Element | null): void {
    if (end && end.previousSibling?.textContent !== text) setNeeded(true);
  }
  return (
    <>
      <InlineStyle sheets={sheets} text={text} />
      {isInline && <template ref={compare} />}
    </>
  );
}

interface RootStylesProps {
  readonly looks: Pick<TetrisLooks, 'unstyled' | 'layer' | 'nonce'>;
  readonly children: ReactNode;
}

/** Goes round all that is inside a root element, which also needs `data-mf-layer={layer}`. */
export function RootStyles({ looks, children }: RootStylesProps): ReactNode {
  const { unstyled, layer } = looks;
  // A document keeps the policy that it came with, so a later nonce is of no use.
  const [nonce] = useState(looks.nonce ?? undefined);
  const sheets = useMemo(
    () => (unstyled ? null : new GameSheets(layer, nonce)),
    [unstyled, layer, nonce],
  );
  return (
    <SheetsContext.Provider value={sheets}>
      {sheets && <BeforeParts sheets={sheets} />}
      <StyleSheet css={rootCss} />
      {children}
      {sheets && <AfterParts sheets={sheets} />}
    </SheetsContext.Provider>
  );
}
