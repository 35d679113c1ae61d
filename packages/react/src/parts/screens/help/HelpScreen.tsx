import type { ReactNode } from 'react';
import { TetrisButton } from '../../buttons';
import { StyleSheet } from '../../StyleSheet';
import { useLabels, useTetrisControls } from '../../scope';
import { screenStrings } from '../strings';
import { TetrisGoal } from '../TetrisGoal';
import { TetrisScreen } from '../TetrisScreen';
import { GestureGuide, KeyGuide } from './guides';
import helpCss from './help.css?inline';

export function HelpScreen(): ReactNode {
  const labels = useLabels(screenStrings);
  const { closeScreen } = useTetrisControls();
  return (
    <TetrisScreen data-screen="help" title={labels.help} aria-describedby={undefined}>
      <StyleSheet css={helpCss} />

      <div
        className="minofall-page"
        // Inside `role="application"`, a screen reader reads plain text only within a document.
        role="document"
        aria-label={labels.help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and is read with focus in it
        tabIndex={0}
        data-autofocus=""
      >
        <TetrisGoal />
        <div>{labels.howToPlay}</div>
        <div className="minofall-label minofall-gesture-guide" aria-hidden="true">
          {labels.gestures}
        </div>
        <GestureGuide />
        <div className="minofall-label" aria-hidden="true">
          {labels.keys}
        </div>
        <KeyGuide />
      </div>
      <TetrisButton primary onClick={closeScreen}>
        {labels.back}
      </TetrisButton>
    </TetrisScreen>
  );
}
