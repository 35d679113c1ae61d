import type { ReactNode } from 'react';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useScope } from '../../parts/scope';
import resultCss from '../../parts/screens/result.css?inline';
import { Headline } from '../../parts/screens/result-pieces';
import { screenStrings } from '../../parts/screens/strings';
import { resultOf } from '../versus/round';

/** How the game on the board has ended. A recording may stop before its game does. */
export function GameResult(): ReactNode {
  const labels = useLabels(screenStrings);
  const { outcome, ...figures } = resultOf(useScope().seat.source);
  const hasOwnTitle = outcome === 'won' || outcome === 'timeUp' || outcome === 'outOfPieces';
  return (
    <>
      <StyleSheet css={resultCss} />
      {outcome && (
        <div className="minofall-title">{labels[hasOwnTitle ? outcome : 'gameOver']}</div>
      )}
      <Headline result={{ ...figures, reason: outcome }} />
    </>
  );
}
