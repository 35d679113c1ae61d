import { forwardRef } from 'react';
import {
  TetrisButton,
  TetrisObjective,
  TetrisScreen,
  type TetrisScreenProps,
  useTetrisControls,
  useTetrisLabels,
} from '../kit';

/** The built-in pause screen. Children go above its buttons. */
export const TetrisPauseScreen = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisScreenProps>(
  function TetrisPauseScreen({ children, ...props }, ref) {
    const labels = useTetrisLabels();
    const { resume, end } = useTetrisControls();
    return (
      <TetrisScreen ref={ref} data-screen="pause" title={labels.paused} {...props}>
        <TetrisObjective />
        {children}
        <TetrisButton primary onClick={resume}>
          {labels.resume}
        </TetrisButton>
        <TetrisButton onClick={end}>{labels.end}</TetrisButton>
      </TetrisScreen>
    );
  },
);
