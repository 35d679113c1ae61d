import { type ForwardedRef, forwardRef, memo, type ReactNode } from 'react';
import { allFeatures } from '../features/all';
import { MotionButton } from '../features/attract/MotionButton';
import { coach } from '../features/coach';
import { PracticeLoader } from '../features/coach/practice/PracticeLoader';
import { ThumbControls } from '../features/touch/TetrisTouchControls';
import { TetrisCaption } from '../parts/panels/panels';
import { Stage } from '../parts/panels/Stage';
import { TetrisKeyHelp } from '../parts/panels/TetrisKeyHelp';
import { TetrisToolbar } from '../parts/panels/TetrisToolbar';
import { joinClasses } from '../parts/part';
import { Root } from '../parts/root/Root';
import { useConfig } from '../parts/scope';
import { TetrisOverlay } from '../parts/screens/TetrisOverlay';
import type { AnyFeature } from '../runtime/feature';
import type { TetrisHandle } from '../runtime/handle';
import { checkEveryLabel, type Preset, withFeatures } from './preset';
import type { TetrisProps } from './TetrisRoot';

/** This layout has a place for the coach's notes, which would otherwise float over the game. */
const FEATURES = /* @__PURE__ */ allFeatures.map(
  (feature): AnyFeature => (feature === coach ? { ...coach, Part: undefined } : feature),
);

const Layout = /* @__PURE__ */ memo(function Layout(): ReactNode {
  const mayCaption = useConfig(({ mode, hasCaptions }) => mode === 'auto' && hasCaptions);
  const isUnattended = useConfig(({ isUnattended }) => isUnattended);
  return (
    <Stage
      className={mayCaption ? 'minofall-captioned' : undefined}
      overlay={<TetrisOverlay />}
      thumbs={!isUnattended && <ThumbControls />}
      aside={
        <>
          <TetrisCaption />
          <PracticeLoader />
          {!isUnattended && <TetrisKeyHelp brief />}
        </>
      }
    >
      {isUnattended ? <MotionButton /> : <TetrisToolbar />}
    </Stage>
  );
});

/** A whole game, styled and playable. It fills its container. */
export const Tetris: Preset<TetrisProps, TetrisHandle> = /* @__PURE__ */ forwardRef(function Tetris(
  { children, features: added, ...props }: TetrisProps,
  ref: ForwardedRef<TetrisHandle>,
) {
  checkEveryLabel(props);
  const className = joinClasses('minofall-frame', props.className);
  const { key, features } = withFeatures(FEATURES, added);
  return (
    <Root key={key} features={features} props={{ ...props, className }} handleRef={ref}>
      <Layout />
      {children}
    </Root>
  );
});
