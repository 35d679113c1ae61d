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
import { SettingsAndHelp } from './SettingsAndHelp';

type Exit = 'restart' | 'end';

interface ExitButtonsProps {
  /** The exit that waits for the player to confirm it. */
  readonly pending: Exit | undefined;
  setPending(exit: Exit | undefined): void;
}

/** A tap, or the second half of a double click, may be an accident, so both need confirming. */
function ExitButtons({ pending, setPending }: ExitButtonsProps): ReactNode {
  const labels = useTetrisLabels();
  const controls = useTetrisControls();
  const { canRestart } = useTetrisMenu();
  const isByTouch = useRef(false);

  function onClick(exit: Exit, { detail }: MouseEvent): void {
    const mayBeStray = detail > 1 || (detail > 0 && isByTouch.current);
    if (pending === exit) setPending(undefined);
    else if (pending || !mayBeStray) controls[pending ?? exit]();
    else setPending(exit);
  }

  // The button that was pressed becomes Cancel, so that one more tap in its place does no harm.
  const button = (exit: Exit): ReactNode => (
    <TetrisButton
      onPointerDown={({ pointerType }) => {
        isByTouch.current = pointerType !== 'mouse';
      }}
      onClick={(event) => onClick(exit, event)}
    >
      {pending === exit ? labels.cancel : labels[pending ?? exit]}
    </TetrisButton>
  );

  return (
    <div className="minofall-actions">
      {(canRestart || pending) && button('restart')}
      {button('end')}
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
            {pending === 'end' ? labels.confirmEnd : labels.confirmRestart}
          </div>
        ) : (
          <SettingsAndHelp />
        )}
        <ExitButtons pending={pending} setPending={setPending} />
      </TetrisScreen>
    );
  },
);
