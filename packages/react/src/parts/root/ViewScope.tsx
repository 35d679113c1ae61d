import { type ReactNode, useEffect, useMemo } from 'react';
import { baseConfig } from '../../runtime/config';
import type { AnyFeature } from '../../runtime/feature';
import type { TetrisLooks } from '../../runtime/options';
import { Seat } from '../../runtime/seat';
import type { GameSource } from '../../runtime/state';
import { createStore } from '../../runtime/store';
import { ScopeContext } from '../scope';

interface ViewScopeProps {
  readonly game: GameSource;
  readonly looks: TetrisLooks;
  readonly features?: readonly AnyFeature[];
  readonly children: ReactNode;
}

const NO_FEATURES: readonly AnyFeature[] = [];

/** Makes the parts inside it show a game that something else runs. */
export function ViewScope(props: ViewScopeProps): ReactNode {
  const { game, looks, features = NO_FEATURES, children } = props;
  const { theme, language, labels, patterns, renderCell } = looks;
  const seat = useMemo(() => new Seat(game), [game]);
  const scope = useMemo(() => {
    const config = baseConfig({ theme, language, labels, patterns, renderCell });
    for (const { configure } of features) Object.assign(config, configure?.(config, {}));
    return { seat, features, config: createStore(config) };
  }, [seat, features, theme, language, labels, patterns, renderCell]);
  useEffect(() => seat.follow(), [seat]);
  return <ScopeContext.Provider value={scope}>{children}</ScopeContext.Provider>;
}
