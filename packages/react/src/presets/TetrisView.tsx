import { isRecord, reject } from '@minofall/engine/internal';
import { type ComponentPropsWithoutRef, forwardRef, useState } from 'react';
import { Stage } from '../parts/panels/Stage';
import { joinClasses } from '../parts/part';
import { RootElement } from '../parts/root/RootElement';
import { ViewScope } from '../parts/root/ViewScope';
import { checkEach } from '../runtime/checks';
import { type AnyFeature, checkFeatures } from '../runtime/feature';
import { LOOK_CHECKS } from '../runtime/look-checks';
import type { TetrisLooks } from '../runtime/options';
import type { GameSource } from '../runtime/state';

/** The props of `<TetrisView>`. */
export interface TetrisViewProps
  extends TetrisLooks,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisLooks> {
  /** A game, a replay's player or a follower. You let its time pass. */
  game: GameSource;
  /** `[effects]` adds the effects. No other feature works without a running game. Read on mount. */
  features?: readonly AnyFeature[] | undefined;
}

/** Shows a game, and runs nothing. With no children it has the board and its panels, and fills its container. */
export const TetrisView = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisViewProps>(
  function TetrisView({ game, features: given = [], children, className, ...props }, ref) {
    if (!isRecord(game) || !game.getStats)
      reject('game', game, "a game, a replay's player or a follower");
    checkFeatures(given);
    for (const { name, BoardLayer } of given)
      if (!BoardLayer) reject('each name in features', name, 'that of one that draws on a board');
    const [features] = useState(given);
    const hasStage = children === undefined;
    return (
      <ViewScope game={game} looks={props} features={features}>
        <RootElement
          {...checkEach(LOOK_CHECKS, props)}
          ref={ref}
          looks={props}
          className={joinClasses(hasStage && 'minofall-frame', className)}
        >
          {hasStage ? <Stage /> : children}
        </RootElement>
      </ViewScope>
    );
  },
);
