import { forwardRef, memo, useImperativeHandle } from 'react';
import { ThumbControls } from '../features/touch/TetrisTouchControls';
import { TetrisCaption } from '../parts/panels/panels';
import { Stage } from '../parts/panels/Stage';
import { TetrisKeyHelp } from '../parts/panels/TetrisKeyHelp';
import { TetrisToolbar } from '../parts/panels/TetrisToolbar';
import { joinClasses } from '../parts/part';
import type { TetrisProps } from '../parts/root/RootElement';
import { usePreference, useTetrisControls } from '../parts/scope';
import { TetrisOverlay } from '../parts/screens/TetrisOverlay';
import type { TetrisHandle } from '../runtime/controls';
import { TetrisRoot } from './TetrisRoot';

const Layout = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<TetrisHandle>(function Layout(_, ref) {
    const handle = useTetrisControls();
    const mayCaption = usePreference(({ mode, hasCaptions }) => mode === 'auto' && hasCaptions);
    useImperativeHandle(ref, () => handle, [handle]);
    return (
      <Stage
        className={mayCaption ? 'minofall-captioned' : undefined}
        overlay={<TetrisOverlay />}
        thumbs={<ThumbControls />}
        aside={
          <>
            <TetrisCaption />
            <TetrisKeyHelp brief />
          </>
        }
      >
        <TetrisToolbar />
      </Stage>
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
