import type { ComponentPropsWithoutRef } from 'react';
import { definePart } from '../part';
import { useScene } from '../scope';
import boardCss from './board.css?inline';
import { Preview } from './Previews';
import previewCss from './previews.css?inline';

/** The rule set's piece of this `name`, drawn as in the previews. Nothing, if there is none. */
export const TetrisPiece = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'> & { readonly name: string }
>('TetrisPiece', 'minofall-piece', [boardCss, previewCss], ({ name, ...props }) => {
  const kind = useScene(({ rules }) => rules.pieces.findIndex((piece) => piece.name === name));
  if (kind < 0) return null;
  return (
    <div {...props}>
      <Preview block={{ name, color: kind + 1 }} />
    </div>
  );
});
