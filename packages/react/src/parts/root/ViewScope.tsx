import { type ReactNode, useEffect, useMemo } from 'react';
import { baseConfig } from '../../runtime/config';
import type { TetrisLooks } from '../../runtime/options';
import { Seat } from '../../runtime/seat';
import type { GameSource } from '../../runtime/state';
import { createStore } from '../../runtime/store';
import { ScopeContext } from '../scope';

interface ViewScopeProps {
  readonly game: GameSource;
  readonly looks: TetrisLooks;
  readonly children: ReactNode;
}

/** Makes the parts inside it show a game that something else runs. */
export function ViewScope({ game, looks, children }: ViewScopeProps): ReactNode {
  const { theme, language, labels, patterns, renderCell } = looks;
  const seat = useMemo(() => new Seat(game), [game]);
  const scope = useMemo(
    () => ({
      seat,
      config: createStore(baseConfig({ theme, language, labels, patterns, renderCell })),
    }),
    [seat, theme, language, labels, patterns, renderCell],
  );
  useEffect(() => seat.follow(), [seat]);
  return <ScopeContext.Provider value={scope}>{children}</ScopeContext.Provider>;
}
