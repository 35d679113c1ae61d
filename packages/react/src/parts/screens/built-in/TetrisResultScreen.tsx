import { forwardRef, type ReactNode } from 'react';
import {
  TetrisButton,
  TetrisHighScores,
  TetrisNameField,
  TetrisResultStats,
  TetrisResultSummary,
  TetrisScreen,
  type TetrisScreenProps,
  useTetris,
  useTetrisControls,
  useTetrisLabels,
  useTetrisMenu,
  useTetrisScores,
} from '../kit';

function NextSteps(): ReactNode {
  const labels = useTetrisLabels();
  const { start, undo, quit } = useTetrisControls();
  const canUndo = useTetris((state) => state.canUndo);
  const { canReturn } = useTetrisMenu();
  const { canEditName, editName } = useTetrisScores();
  return (
    <div className="minofall-actions">
      <TetrisButton primary onClick={start}>
        {labels.playAgain}
      </TetrisButton>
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
    const outcome = useTetris((state) => state.outcome);
    const { entry } = useTetrisScores();
    const hasOwnTitle = outcome === 'won' || outcome === 'timeUp' || outcome === 'outOfPieces';
    const title = hasOwnTitle ? labels[outcome] : labels.gameOver;
    const asksName = entry?.status === 'naming';
    return (
      <TetrisScreen ref={ref} data-screen={asksName ? 'name' : 'result'} title={title} {...props}>
        <TetrisResultSummary />
        <TetrisResultStats />
        {children}
        {asksName ? <TetrisNameField /> : <NextSteps />}
        {entry && <TetrisHighScores />}
      </TetrisScreen>
    );
  },
);
