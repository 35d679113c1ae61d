import { type ComponentPropsWithoutRef, useEffect } from 'react';
import { definePart } from '../part';
import { useRuntime } from '../scope';
import screenCss from './screens.css?inline';

/** A banner for something to be proud of, such as a win. The effects and the sound celebrate it. */
export const TetrisMoment = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisMoment', 'minofall-moment', [screenCss], (props) => {
  const { events } = useRuntime('<TetrisMoment>');
  useEffect(() => events.emit({ type: 'moment' }), [events]);
  return <div {...props} />;
});
