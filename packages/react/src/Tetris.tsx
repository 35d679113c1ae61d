import { forwardRef, memo, useImperativeHandle } from 'react';
import { useTetrisControls } from './hooks/use-tetris';
import { TetrisDealt, TetrisHold, TetrisNext, TetrisStats } from './parts/panels';
import { joinClasses } from './parts/part';
import { FILLING_WIDTH, TetrisBoard } from './parts/TetrisBoard';
import { TetrisCaption } from './parts/TetrisCaption';
import { TetrisKeyHelp } from './parts/TetrisKeyHelp';
import { TetrisOverlay } from './parts/TetrisOverlay';
import { type TetrisProps, TetrisRoot } from './parts/TetrisRoot';
import { TetrisToolbar } from './parts/TetrisToolbar';
import { TetrisTouchControls } from './parts/TetrisTouchControls';
import type { TetrisHandle } from './session/controls';

const Layout = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<TetrisHandle>(function Layout(_, ref) {
    const handle = useTetrisControls();
    useImperativeHandle(ref, () => handle, [handle]);
    return (
      <div className="minofall-stage">
        <TetrisOverlay />
        <div className="minofall-layout">
          <div className="minofall-extras">
            <TetrisHold />
            <TetrisDealt />
          </div>
          <div className="minofall-middle">
            <TetrisBoard width={FILLING_WIDTH} />
          </div>
          <div className="minofall-side">
            <TetrisNext />
            <TetrisStats />
            <TetrisToolbar />
          </div>
          <TetrisCaption />
          <TetrisKeyHelp />
          <TetrisTouchControls />
        </div>
      </div>
    );
  }),
);

/** A whole game, styled and playable. It fills its container. */
export const Tetris = /* @__PURE__ */ forwardRef<TetrisHandle, TetrisProps>(function Tetris(
  { className, children, ...props },
  ref,
) {
  return (
    <TetrisRoot {...props} className={joinClasses('minofall-frame', className)}>
      <Layout ref={ref} />
      {children}
    </TetrisRoot>
  );
});
