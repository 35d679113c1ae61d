import type { Assist } from '@minofall/engine';
import type { ReactNode } from 'react';
import { StyleSheet } from '../../parts/StyleSheet';
import markCss from './help-mark.css?inline';
import { nameHelp, useVersusLabels } from './wording';

interface HelpMarkProps {
  readonly assists: readonly Assist[] | undefined;
  /** Whose game it is, where the place of the mark does not show that. */
  readonly player?: string;
}

/** Says that a recorded game had help. Renders nothing for one that had none. */
export function HelpMark({ assists = [], player }: HelpMarkProps): ReactNode {
  const help = nameHelp(useVersusLabels(), assists);
  if (!help) return null;
  return (
    <span className="minofall-help-mark">
      <StyleSheet css={markCss} />
      {player && (
        <>
          <bdi>{player}</bdi>:{' '}
        </>
      )}
      {help}
    </span>
  );
}
