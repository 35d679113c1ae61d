import { type ReactNode, useContext, useInsertionEffect } from 'react';
import { SheetsContext } from './styles/game-sheets';
import { hoistedText, hrefOf } from './styles/sheet-text';
import { useIsServerHtml } from './styles/use-is-server-html';

/** Brings a sheet to the game around it. It leaves no element in its own place. */
export function StyleSheet({ css }: { readonly css: string }): ReactNode {
  const sheets = useContext(SheetsContext);
  const isServerHtml = useIsServerHtml();
  useInsertionEffect(() => sheets?.add(css), [sheets, css]);
  if (!sheets || !isServerHtml) return null;
  if (!sheets.canHoist) {
    sheets.inline.add(css);
    return null;
  }
  // React joins the sheets of one precedence. Kept apart, each can be removed by itself.
  const href = hrefOf(css);
  return (
    <style href={href} precedence={href}>
      {hoistedText(css)}
    </style>
  );
}
