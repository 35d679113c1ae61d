import type { ReactNode } from 'react';
import { nameOutcome } from '../../languages/goals';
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
  return (
    <>
      <StyleSheet css={resultCss} />
      {outcome && <div className="minofall-title">{nameOutcome(labels, outcome)}</div>}
      <Headline result={{ ...figures, reason: outcome }} />
    </>
  );
}
