import { createContext, useContext } from 'react';
import type { TetrisHandle } from '../session/controls';
import type { Session } from '../session/session';

/** Never changes for a mounted root, so the context itself re-renders nothing. */
export interface Scope {
  readonly session: Session;
  readonly handle: TetrisHandle;
}

export const ScopeContext = /* @__PURE__ */ createContext<Scope | null>(null);

export function useScope(user: string): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error(`Minofall: ${user} must be used inside <TetrisRoot>.`);
  return scope;
}
