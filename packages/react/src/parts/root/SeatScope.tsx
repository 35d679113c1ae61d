import { type ReactNode, useMemo } from 'react';
import { ScopeContext, useRuntime, useScope } from '../scope';

interface SeatScopeProps {
  readonly index: number;
  readonly children: ReactNode;
}

/** Makes the parts inside it show this seat of the root's runtime. */
export function SeatScope({ index, children }: SeatScopeProps): ReactNode {
  const outer = useScope();
  const seat = useRuntime().seatAt(index);
  const scope = useMemo(() => ({ ...outer, seat, seatIndex: index }), [outer, seat, index]);
  return <ScopeContext.Provider value={scope}>{children}</ScopeContext.Provider>;
}
