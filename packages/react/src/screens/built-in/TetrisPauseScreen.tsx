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

type WayOut = 'restart' | 'end';

interface Question {
  /** The way out that waits for the player to confirm it. */
  readonly asked: WayOut | undefined;
  setAsked(way: WayOut | undefined): void;
}

/** A tap may be a stray one, and so may the second half of a double click, so both are asked about. */
function WaysOut({ asked, setAsked }: Question): ReactNode {
  const labels = useTetrisLabels();
  const controls = useTetrisControls();
  const { canRestart } = useTetrisMenu();
  const isByTouch = useRef(false);

  function onClick(way: WayOut, { detail }: MouseEvent): void {
    const mayBeStray = detail > 1 || (detail > 0 && isByTouch.current);
    if (asked === way) setAsked(undefined);
    else if (asked || !mayBeStray) controls[asked ?? way]();
    else setAsked(way);
  }

  // The button that was pressed becomes Cancel, so that one more tap in its place does no harm.
  const button = (way: WayOut): ReactNode => (
    <TetrisButton
      onPointerDown={({ pointerType }) => {
        isByTouch.current = pointerType !== 'mouse';
      }}
      onClick={(event) => onClick(way, event)}
    >
      {asked === way ? labels.cancel : labels[asked ?? way]}
    </TetrisButton>
  );

  return (
    <div className="minofall-actions">
      {(canRestart || asked) && button('restart')}
      {button('end')}
    </div>
  );
}

/** The built-in pause screen. Children go above its buttons. */
export const TetrisPauseScreen = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisScreenProps>(
  function TetrisPauseScreen({ children, ...props }, ref) {
    const labels = useTetrisLabels();
    const { resume } = useTetrisControls();
    const [asked, setAsked] = useState<WayOut>();
    return (
      <TetrisScreen ref={ref} data-screen="pause" title={labels.paused} {...props}>
        <TetrisGoal />
        {children}
        <TetrisButton primary onClick={resume}>
          {labels.resume}
        </TetrisButton>
        {asked ? (
          <div className="minofall-question" role="alert">
            {asked === 'end' ? labels.confirmEnd : labels.confirmRestart}
          </div>
        ) : (
          <SettingsAndHelp />
        )}
        <WaysOut asked={asked} setAsked={setAsked} />
      </TetrisScreen>
    );
  },
);
