// The pieces that tell how a game went. They render nothing until it is over.

import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import { formatDecimal } from '../../languages/numbers';
import { formatExactTime, formatTime } from '../../languages/time';
import { isTimed } from '../../runtime/goals';
import type { TetrisResult } from '../../runtime/options';
import { definePart } from '../part';
import { useConfig, useLabels, useTetris } from '../scope';
import { formatRanked } from '../scores/TetrisHighScores';
import { useTetrisScores } from '../scores/use-scores';
import resultCss from './result.css?inline';
import screenCss from './screens.css?inline';
import { screenStrings } from './strings';
import { useTetrisResult } from './use-result';

type DivProps = ComponentPropsWithoutRef<'div'>;

/** The player's best in this kind of game, and why this game is not ranked, if it is not. */
function RankNotes({ result }: { readonly result: TetrisResult }): ReactNode {
  const labels = useLabels(screenStrings);
  const { best, entry } = useTetrisScores();
  const isByUndoAlone = result.game.getAssists().every((assist) => assist === 'undo');
  return (
    <>
      {best && (
        <div className="minofall-note" data-figure="best">
          {entry?.rank === 1 ? labels.newBest : labels.best(formatRanked(best, labels.locale))}
        </div>
      )}
      {result.assisted && (
        <div className="minofall-note">{isByUndoAlone ? labels.undoUsed : labels.botPlayed}</div>
      )}
    </>
  );
}

/** The score, the rows, a winning time, and how that compares with the player's best. */
export const TetrisResultSummary = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisResultSummary',
  'minofall-lines',
  [resultCss, screenCss],
  (props) => {
    const labels = useLabels(screenStrings);
    const result = useTetrisResult();
    const hasScores = useConfig(({ isRanked }) => isRanked);
    const timeCounts = useTetris(isTimed) || hasScores;
    if (!result) return null;
    const { reason, score, lines, stats } = result;
    return (
      <div {...props}>
        {(reason === 'blockOut' || reason === 'lockOut') && (
          <div className="minofall-note">{labels.toppedOut}</div>
        )}
        {reason === 'won' && timeCounts && (
          <div className="minofall-finish">{formatExactTime(stats.time, labels.locale)}</div>
        )}
        <div className="minofall-result">{labels.result(score, lines)}</div>
        {hasScores && <RankNotes result={result} />}
      </div>
    );
  },
);

/** The time, pieces, speed, keys and clears. */
export const TetrisResultStats = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisResultStats',
  'minofall-result-stats',
  [resultCss],
  (props) => {
    const labels = useLabels(screenStrings);
    const stats = useTetrisResult()?.stats;
    if (!stats) return null;
    const { locale } = labels;
    const figures = {
      time: formatTime(stats.time, locale),
      pieces: stats.pieces.toLocaleString(locale),
      piecesPerSecond: formatDecimal(stats.piecesPerSecond, locale, 2),
      keysPerPiece: formatDecimal(stats.keysPerPiece, locale, 1),
    };
    const clears = Object.entries(stats.clears);
    return (
      <div {...props}>
        {Object.entries(figures).map(([name, text]) => (
          <div key={name}>
            <span>{labels[name as keyof typeof figures]}</span> <b data-figure={name}>{text}</b>
          </div>
        ))}
        {clears.length > 0 && (
          <div className="minofall-clears" data-figure="clears">
            {clears.map(([rows, count]) => (
              <span key={rows}>{labels.clears(Number(rows), count)}</span>
            ))}
          </div>
        )}
      </div>
    );
  },
);
