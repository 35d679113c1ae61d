// The text lies over a stand-in: hidden zeros that reserve its width. So the browser lays out what
// is around it only when the number of digits changes.
import type { ReactNode } from 'react';
import { commonStrings } from '../../languages/strings';
import { useLabels } from '../scope';

/** All digits are equally wide, so zeros take the same room. */
const standInFor = (text: string): string => text.replace(/\d/g, '0');

/** A number or a time that changes during play. Its styles are in `panels.css`. */
export function Figure({ value }: { readonly value: number | string }): ReactNode {
  const text = value.toLocaleString(useLabels(commonStrings).locale);
  return (
    <span className="minofall-figure" data-stand-in={standInFor(text)}>
      <span>{text}</span>
    </span>
  );
}

/** Changes the figure inside `parent`, with no React render. */
export function setFigure(parent: Element | null, text: string): void {
  const figure = parent?.firstElementChild;
  figure?.setAttribute('data-stand-in', standInFor(text));
  figure?.firstElementChild?.replaceChildren(text);
}
