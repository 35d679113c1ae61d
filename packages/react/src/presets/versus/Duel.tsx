import type { ReactNode } from 'react';
import { commonStrings } from '../../languages/strings';
import { TetrisBoard } from '../../parts/board/TetrisBoard';
import { TetrisGarbageMeter } from '../../parts/board/TetrisGarbageMeter';
import { TetrisProgress } from '../../parts/panels/goal-panels';
import { TetrisHold, TetrisNext, TetrisStats } from '../../parts/panels/panels';
import { FILLING_WIDTH, StageBox } from '../../parts/panels/Stage';
import { useReadable } from '../../parts/readable';
import { SeatScope } from '../../parts/root/SeatScope';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useView } from '../../parts/scope';
import versusCss from './versus.css?inline';
import { WaitingNote } from './WaitingNote';

interface DuelProps {
  readonly names: readonly string[];
  /** Picks the layout. Only a `'machine'`, which is the bot or a recording, may get a smaller board. */
  readonly kind: 'people' | 'machine' | 'replay';
  /** A match has garbage, and a side may have to wait in it. A race has neither. */
  readonly isMatch: boolean;
  /** Goes beside a player's name. */
  badge(side: number): ReactNode;
  /** Goes between the names. */
  readonly middle?: ReactNode;
  readonly overlay?: ReactNode;
  /** The touch buttons. */
  readonly thumbs?: ReactNode;
  /** Goes under the boards. */
  readonly children: ReactNode;
}

/** A board with its panels for each of the runtime's seats. */
export function Duel(props: DuelProps): ReactNode {
  const { names, kind, isMatch, badge, middle, overlay, thumbs, children } = props;
  const isOn = useView(({ status }) => status !== 'over');
  const readable = useReadable(useLabels(commonStrings).panels);

  const renderName = (side: number): ReactNode => (
    <div className="minofall-player" data-side={side}>
      <span className="minofall-player-name">{names[side]}</span>
      {badge(side)}
    </div>
  );

  const renderSide = (side: number): ReactNode => (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form
    <div
      key={side}
      className="minofall-side"
      role="group"
      aria-label={names[side]}
      data-side={side}
    >
      <SeatScope index={side}>
        <div className="minofall-pit">
          {isMatch && <TetrisGarbageMeter />}
          <div className="minofall-middle">
            <TetrisBoard width={FILLING_WIDTH} />
            {isMatch && isOn && <WaitingNote />}
          </div>
        </div>
        <div className="minofall-column">
          <TetrisProgress />
          <TetrisNext />
          <TetrisHold />
          <TetrisStats />
        </div>
      </SeatScope>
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
          {names.map((_, side) => renderSide(side))}
          {children}
        </div>
      </StageBox>
    </>
  );
}
