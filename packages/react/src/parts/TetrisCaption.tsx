import type { ComponentPropsWithoutRef } from 'react';
import { useView } from '../hooks/use-view';
import { definePart } from './part';

/** Explains the rule that the bot has just shown. Renders nothing when there is no caption. */
export const TetrisCaption = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisCaption', 'minofall-panel minofall-caption', (props) => {
  const caption = useView((view) => view.options.captions !== false && view.caption);
  return caption ? <div {...props}>{caption}</div> : null;
});
