import { forwardRef, type MouseEvent, type ReactNode, useRef, useState } from 'react';
import {
  TetrisButton,
  TetrisGoal,
  TetrisScreen,
  type TetrisScreenProps,
  useTetrisControls,
  useTetrisLabels,
  useTetrisMenu,
} from '../kit';
import { ReviewButton } from './ReviewButton';
import { SettingsAndHelp } from './SettingsAndHelp';

const QUESTIONS = { restart: 'confirmRestart', end: 'confirmEnd', menu: 'confirmMenu' } as const;

type Exit = keyof typeof QUESTIONS;

const UNSEEN = { visibility: 'hidden' } as const;

interface ExitButtonsProps {
  /** The exit that waits for the player to confirm it. */
  readonly pending: Exit | undefined;
  setPending(exit: Exit | undefined): void;
}

/**
 * A tap, or the second half of a double click, may be an accident, so both need confirming. Menu
 * always does, since its name does not say that the game will end.
 */
function ExitButtons({ pending, setPending }: ExitButtonsProps): ReactNode {
  const labels = useTetrisLabels();
  const { restart, end, quit } = useTetrisControls();
  const { canRestart, canReturn } = useTetrisMenu();
  const isByTouch = useRef(false);

  function leave(exit: Exit): void {
    if (exit === 'restart') restart();
    else end();
    // The game has been ended first, so that its score is ranked and reported.
    if (exit === 'menu') quit();
  }

  function onClick(exit: Exit, { detail }: MouseEvent): void {
    const mayBeStray = exit === 'menu' || detail > 1 || (detail > 0 && isByTouch.current);
    if (pending === exit) setPending(undefined);
    else if (pending || !mayBeStray) leave(pending ?? exit);
    else setPending(exit);
  }

  // The button that was pressed becomes Cancel, so that one more tap in its place does no harm.
  // Its neighbour confirms, and a third keeps its place unseen.
  const besideEnd = canReturn && !canRestart ? 'menu' : 'restart';
  const confirmer = pending === 'end' ? besideEnd : 'end';
  const button = (exit: Exit): ReactNode => (
    <TetrisButton
      style={pending && exit !== pending && exit !== confirmer ? UNSEEN : undefined}
      onPointerDown={({ pointerType }) => {
        isByTouch.current = pointerType !== 'mouse';
      }}
      onClick={(event) => onClick(exit, event)}
    >
      {pending === exit ? labels.cancel : labels[exit === confirmer ? (pending ?? exit) : exit]}
    </TetrisButton>
  );

  return (
    <div className="minofall-actions minofall-exits">
      {(canRestart || confirmer === 'restart') && button('restart')}
      {button('end')}
      {canReturn && button('menu')}
    </div>
  );
}

/** The built-in pause screen. Children go above its buttons. */
export const TetrisPauseScreen = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisScreenProps>(
  function TetrisPauseScreen({ children, ...props }, ref) {
    const labels = useTetrisLabels();
    const { resume } = useTetrisControls();
    const [pending, setPending] = useState<Exit>();
    return (
      <TetrisScreen ref={ref} data-screen="pause" title={labels.paused} {...props}>
        <TetrisGoal />
        {children}
        <TetrisButton primary onClick={resume}>
          {labels.resume}
        </TetrisButton>
        {pending ? (
          <div className="minofall-question" role="alert">
            {labels[QUESTIONS[pending]]}
          </div>
        ) : (
          <SettingsAndHelp>
            <ReviewButton />
          </SettingsAndHelp>
        )}
        <ExitButtons pending={pending} setPending={setPending} />
      </TetrisScreen>
    );
  },
);
