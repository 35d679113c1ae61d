import { forwardRef, type MouseEvent, type ReactNode, useId } from 'react';
import {
  TetrisButton,
  TetrisHighScores,
  TetrisMoment,
  TetrisNameField,
  TetrisPace,
  TetrisResultStats,
  TetrisResultSummary,
  TetrisScreen,
  type TetrisScreenProps,
  useTetris,
  useTetrisControls,
  useTetrisLabels,
  useTetrisMenu,
  useTetrisResult,
  useTetrisScores,
} from '../kit';
import { ReviewButton } from './ReviewButton';

/** The buttons of `<NextSteps>` take the place of Save, and so would get the second half of a double click on it. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function NextSteps(): ReactNode {
  const labels = useTetrisLabels();
  const { start, undo, quit } = useTetrisControls();
  const canUndo = useTetris((state) => state.canUndo);
  const { canReturn } = useTetrisMenu();
  const { entry, canEditName, editName } = useTetrisScores();
  return (
    <div className="minofall-actions" onClickCapture={entry ? dropSecondClick : undefined}>
      <TetrisButton primary onClick={start}>
        {labels.playAgain}
      </TetrisButton>
      <ReviewButton />
      {canUndo && <TetrisButton onClick={undo}>{labels.undo}</TetrisButton>}
      {canReturn && <TetrisButton onClick={quit}>{labels.menu}</TetrisButton>}
      {canEditName && <TetrisButton onClick={editName}>{labels.editName}</TetrisButton>}
    </div>
  );
}

/** The built-in result screen. Children go above its buttons. */
export const TetrisResultScreen = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisScreenProps>(
  function TetrisResultScreen({ children, ...props }, ref) {
    const labels = useTetrisLabels();
    const result = useTetrisResult();
    const { entry, margin } = useTetrisScores();
    const momentId = useId();
    const outcome = result?.reason;
    const hasOwnTitle = outcome === 'won' || outcome === 'timeUp' || outcome === 'outOfPieces';
    const title = hasOwnTitle ? labels[outcome] : labels.gameOver;
    const isBest = margin !== null && margin > 0;
    const isWin = outcome === 'won' && !result?.assisted;
    // The banner of a win says what the title would.
    const isBannerTitle = isWin && !isBest && !props.title;
    const asksName = entry?.status === 'naming';
    return (
      <TetrisScreen
        ref={ref}
        data-screen={asksName ? 'name' : 'result'}
        {...(isBannerTitle ? { 'aria-labelledby': momentId } : { title })}
        {...props}
      >
        {(isBest || isWin) && (
          <TetrisMoment id={momentId} data-figure={isBest ? 'best' : undefined}>
            {isBest ? labels.newBest : title}
          </TetrisMoment>
        )}
        <TetrisPace />
        <TetrisResultSummary />
        <TetrisResultStats />
        {children}
        {asksName ? <TetrisNameField /> : <NextSteps />}
        {asksName && <ReviewButton />}
        {entry && <TetrisHighScores />}
      </TetrisScreen>
    );
  },
);
