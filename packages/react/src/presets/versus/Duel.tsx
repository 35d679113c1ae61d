import type { Side } from '@minofall/engine/match';
import type { ReactNode } from 'react';
import { CountdownNumber } from '../../parts/board/CountdownNumber';
import { GarbageMeter } from '../../parts/board/GarbageMeter';
import { TetrisBoard } from '../../parts/board/TetrisBoard';
import { TetrisProgress } from '../../parts/panels/goal-panels';
import { TetrisHold, TetrisNext, TetrisStats } from '../../parts/panels/panels';
import { FILLING_WIDTH, StageBox } from '../../parts/panels/Stage';
import { useReadable } from '../../parts/readable';
import { StyleSheet } from '../../parts/StyleSheet';
import { type Scope, ScopeContext, useScope, useTetrisLabels, useView } from '../../parts/scope';
import { type Pair, SIDES } from './options';
import versusCss from './versus.css?inline';
import { WaitingNote } from './WaitingNote';

interface DuelProps {
  readonly rival: Scope;
  readonly names: Pair<string>;
  /** Picks the layout. Only a `'machine'`, which is the bot or a recording, may get a smaller board. */
  readonly kind: 'people' | 'machine' | 'replay';
  /** A match has garbage, and a side may have to wait in it. A race has neither. */
  readonly isMatch: boolean;
  /** Goes beside a player's name. */
  badge(side: Side): ReactNode;
  /** Goes between the names. */
  readonly middle?: ReactNode;
  readonly overlay?: ReactNode;
  /** The touch buttons. */
  readonly thumbs?: ReactNode;
  /** Goes under the boards. */
  readonly children: ReactNode;
}

/** Two boards with their panels. The first shows the enclosing scope, and the second `rival`. */
export function Duel(props: DuelProps): ReactNode {
  const { rival, names, kind, isMatch, badge, middle, overlay, thumbs, children } = props;
  const lead = useScope();
  const isOn = useView(({ status }) => status !== 'over');
  const readable = useReadable(useTetrisLabels().panels);

  const renderName = (side: Side): ReactNode => (
    <div className="minofall-player" data-side={side}>
      <span className="minofall-player-name">{names[side]}</span>
      {badge(side)}
    </div>
  );

  const renderSide = (side: Side): ReactNode => (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form
    <div
      key={side}
      className="minofall-side"
      role="group"
      aria-label={names[side]}
      data-side={side}
    >
      <ScopeContext.Provider value={side ? rival : lead}>
        <div className="minofall-pit">
          {isMatch && <GarbageMeter />}
          <div className="minofall-middle">
            <TetrisBoard width={FILLING_WIDTH}>
              {side === 1 && kind === 'people' && (
                <ScopeContext.Provider value={lead}>
                  <CountdownNumber />
                </ScopeContext.Provider>
              )}
            </TetrisBoard>
            {isMatch && isOn && <WaitingNote />}
          </div>
        </div>
        <div className="minofall-column">
          <TetrisProgress />
          <TetrisNext />
          <TetrisHold />
          <TetrisStats />
        </div>
      </ScopeContext.Provider>
    </div>
  );

  return (
    <>
      <StyleSheet css={versusCss} />
      <StageBox className="minofall-versus" overlay={overlay} thumbs={thumbs}>
        <div className={`minofall-duel minofall-duel-${kind}`} {...readable}>
          <div className="minofall-scoreline">
            {renderName(0)}
            {middle}
            {renderName(1)}
          </div>
          {SIDES.map(renderSide)}
          {children}
        </div>
      </StageBox>
    </>
  );
}
