import type { ReactNode } from 'react';
import { StyleSheet } from '../../StyleSheet';
import { useLabels } from '../../scope';
import { useHowToPlay } from '../../use-how-to-play';
import { BackButton } from '../built-in/BackButton';
import { screenStrings } from '../strings';
import { TetrisGoal } from '../TetrisGoal';
import { TetrisScreen } from '../TetrisScreen';
import { Guides } from './guides';
import helpCss from './help.css?inline';

/** Children are the host's tips. */
export function HelpScreen({ children }: { readonly children?: ReactNode }): ReactNode {
  const labels = useLabels(screenStrings);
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
        <div>{useHowToPlay()}</div>
        <Guides />
        {children && <div className="minofall-tips">{children}</div>}
      </div>
      <BackButton />
    </TetrisScreen>
  );
}
