import type { Habit } from '@minofall/engine/coach';
import { type ReactNode, useContext } from 'react';
import { HostElementsContext } from '../../../parts/scope';

/** The host's element for one kind of mistake, if it has given one. */
export function Lesson({ kind }: { readonly kind: Habit }): ReactNode {
  const lesson = useContext(HostElementsContext).lessons?.[kind];
  return !!lesson && <div className="minofall-lesson">{lesson}</div>;
}
