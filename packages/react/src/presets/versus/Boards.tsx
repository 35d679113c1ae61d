import type { ReactNode } from 'react';
import { commonStrings } from '../../languages/strings';
import { TetrisBoard } from '../../parts/board/TetrisBoard';
import { TetrisGarbageMeter } from '../../parts/board/TetrisGarbageMeter';
import { Figure } from '../../parts/panels/Figure';
import { TetrisProgress } from '../../parts/panels/goal-panels';
import { TetrisHold, TetrisNext, TetrisStats } from '../../parts/panels/panels';
import panelCss from '../../parts/panels/panels.css?inline';
import { FILLING_WIDTH, StageBox } from '../../parts/panels/Stage';
import { joinClasses } from '../../parts/part';
import { useReadable } from '../../parts/readable';
import { SeatScope } from '../../parts/root/SeatScope';
import { StyleSheet } from '../../parts/StyleSheet';
import { useConfig, useLabels, useRuntime, useScene, useView } from '../../parts/scope';
import { effectsOf } from '../../runtime/config';
import { isToppedOut } from '../../runtime/danger';
import { AttackLayer } from './AttackLayer';
import { BoardNote } from './BoardNote';
import type { Places } from './options';
import { Finish } from './race-figures';
import versusCss from './versus.css?inline';

interface BoardsProps {
  readonly names: readonly string[];
  /** Picks the layout. With `'machine'` only the first board is played here, so the other may be smaller. */
  readonly kind: 'people' | 'machine' | 'replay';
  /** With more than two boards, each shows its place once its game is over. */
  readonly places: Places;
  /** A match has garbage, and a side may have to wait in it. A race has neither. */
  readonly isMatch: boolean;
  /** Goes beside a player's name, or under a small board. */
  badge(side: number): ReactNode;
  /** Goes in the line above the boards. */
  readonly middle?: ReactNode;
  /** Goes on the player's own board once it is out of a round that goes on. */
  readonly whenOut?: ReactNode;
  readonly overlay?: ReactNode;
  /** The touch buttons. */
  readonly thumbs?: ReactNode;
  /** Goes under the boards. */
  readonly children: ReactNode;
}

function Score(): ReactNode {
  return (
    <span data-stat="score">
      <Figure value={useScene(({ score }) => score)} />
    </span>
  );
}

/** Whether the round is over, and the board that came second has topped out. */
function useEndsInKnockout(places: Places): boolean {
  const runtime = useRuntime();
  const isOver = useView(({ status }) => status === 'over');
  const isBeaten = (place: number | null, seat: number): boolean =>
    !!place && place <= 2 && isToppedOut(runtime.seatAt(seat).state.get().outcome);
  return isOver && places.some(isBeaten);
}

/** A board for each of the runtime's seats. Of more than two, only a player's own has panels. */
export function Boards(props: BoardsProps): ReactNode {
  const { names, kind, places, isMatch, badge, middle, whenOut, overlay, thumbs, children } = props;
  const readable = useReadable(useLabels(commonStrings).panels);
  const hasEffects = useConfig((config) => !!effectsOf(config));
  const ending = useEndsInKnockout(places) && 'minofall-after-knockout';
  const sides = [...names.keys()];
  const isPair = sides.length === 2;
  const layout = isPair ? kind : kind === 'replay' ? 'grid' : 'bots';
  const large = isPair ? sides : layout === 'bots' ? [0] : [];
  const small = sides.slice(large.length);

  const renderName = (side: number): ReactNode => (
    <div className="minofall-player" data-side={side}>
      <bdi className="minofall-player-name">{names[side]}</bdi>
      {large.includes(side) && badge(side)}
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
        {small.includes(side) && renderName(side)}
        <div className="minofall-pit">
          {isMatch && <TetrisGarbageMeter />}
          <div className="minofall-middle">
            <TetrisBoard width={FILLING_WIDTH} />
            {isMatch && (
              <BoardNote seats={sides.length} place={places[side]}>
                {layout === 'bots' && !side && whenOut}
              </BoardNote>
            )}
            {!isMatch && side > 0 && <Finish />}
          </div>
        </div>
        {small.includes(side) ? (
          <div className="minofall-small-figures">
            {badge(side)}
            <Score />
          </div>
        ) : (
          <div className="minofall-column">
            <TetrisProgress />
            <TetrisNext />
            <TetrisHold />
            <TetrisStats />
          </div>
        )}
      </SeatScope>
    </div>
  );

  return (
    <>
      <StyleSheet css={panelCss} />
      <StyleSheet css={versusCss} />
      <StageBox
        className={joinClasses('minofall-versus', ending)}
        overlay={overlay}
        thumbs={thumbs}
      >
        <div
          className={`minofall-duel minofall-duel-${layout}`}
          data-boards={sides.length}
          {...readable}
        >
          <div className="minofall-scoreline">
            {large.includes(0) && renderName(0)}
            {middle}
            {large.includes(1) && renderName(1)}
          </div>
          {large.map(renderSide)}
          {!isPair && <div className="minofall-small-boards">{small.map(renderSide)}</div>}
          {children}
        </div>
        {isMatch && hasEffects && <AttackLayer seats={sides.length} />}
      </StageBox>
    </>
  );
}
