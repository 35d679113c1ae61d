import { type ReactNode, useEffect, useInsertionEffect, useMemo, useState } from 'react';
import type { TetrisLooks } from '../../runtime/options';
import { StyleSheet } from '../StyleSheet';
import { GameSheets, SheetsContext } from './game-sheets';
import rootCss from './root.css?inline';
import { sheetText } from './sheet-text';
import { useIsServerHtml } from './use-is-server-html';

/**
 * A browser draws a page as it arrives. This hides the parts until their inline sheets are in,
 * which the `<template>` after those shows.
 */
const UNTIL_STYLED = '.minofall>style:first-child:not(:has(~style+template))~*{display:none}';

interface SheetsProps {
  readonly sheets: GameSheets;
}

/** React 18 would escape the text of a style element. Browsers hide its nonce once read. */
function inlineStyle({ nonce }: GameSheets, text: string): ReactNode {
  return (
    <style nonce={nonce} dangerouslySetInnerHTML={{ __html: text }} suppressHydrationWarning />
  );
}

/**
 * Tells `sheets` where the game is, by an element that is there for one render. The root's own ref
 * would be set only after the layout effects of its children, which may measure the game.
 */
function Connector({ sheets }: SheetsProps): ReactNode {
  const [connected, setConnected] = useState<GameSheets>();
  useInsertionEffect(() => () => sheets.disconnect(), [sheets]);
  useEffect(() => sheets.followRoot(), [sheets]);

  function connect(marker: Element | null): void {
    if (!marker) return;
    sheets.connect(marker.parentNode as Element);
    setConnected(sheets);
  }
  return connected !== sheets && <template ref={connect} />;
}

function BeforeParts({ sheets }: SheetsProps): ReactNode {
  if (!useIsServerHtml()) return <Connector sheets={sheets} />;
  return !sheets.canHoist && inlineStyle(sheets, sheetText(rootCss, sheets.layer) + UNTIL_STYLED);
}

/** A server renders in order, so by here the parts have named all of their inline sheets. */
function AfterParts({ sheets }: SheetsProps): ReactNode {
  const isInline = useIsServerHtml() && !sheets.canHoist;
  const [text] = useState(() =>
    sheetText([...sheets.inline].filter((css) => css !== rootCss).join(''), sheets.layer),
  );
  const [mustStay, setMustStay] = useState(false);

  // If the server has sent more, a part inside a `<Suspense>` is still to be hydrated, and needs it.
  function compare(end: Element | null): void {
    if (end && end.previousSibling?.textContent !== text) setMustStay(true);
  }
  return (
    <>
      {(isInline || mustStay) && inlineStyle(sheets, text)}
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
