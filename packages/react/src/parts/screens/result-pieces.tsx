// The pieces that tell how a game went. They render nothing until it is over.

import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import { formatDecimal } from '../../languages/numbers';
import { formatExactTime, formatTime } from '../../languages/time';
import { isToppedOut } from '../../runtime/danger';
import { isTimed } from '../../runtime/goals';
import type { TetrisResult } from '../../runtime/options';
import { formatRanked, nameMargin } from '../../runtime/scores/margin';
import { definePart } from '../part';
import { useConfig, useLabels, useTetris } from '../scope';
import { useTetrisScores } from '../scores/use-scores';
import resultCss from './result.css?inline';
import screenCss from './screens.css?inline';
import { screenStrings } from './strings';
import { useTetrisResult } from './use-result';

type DivProps = ComponentPropsWithoutRef<'div'>;

/** The margin to the player's best, and why this game is not ranked, if it is not. */
function RankNotes({ result }: { readonly result: TetrisResult }): ReactNode {
  const labels = useLabels(screenStrings);
  const scores = useTetrisScores();
  const { best, margin } = scores;
  const isNewBest = margin !== null && margin > 0;
  const isAtBest = margin !== null && margin >= 0;
  const isByUndoAlone = result.game.getAssists().every((assist) => assist === 'undo');
  return (
    <>
      {margin !== null && (
        <div className="minofall-margin" data-figure="margin" data-short={!isAtBest || undefined}>
          {nameMargin(labels, scores)}
        </div>
      )}
      {best && !isNewBest && (
        <div className="minofall-note" data-figure="best">
          {labels.best(formatRanked(best, labels.locale))}
        </div>
      )}
      {result.assisted && (
        <div className="minofall-note">{isByUndoAlone ? labels.undoUsed : labels.botPlayed}</div>
      )}
    </>
  );
}

interface HeadlineProps {
  readonly result: Pick<TetrisResult, 'score' | 'lines' | 'stats'> & {
    readonly reason: TetrisResult['reason'] | null;
  };
}

/** What the game is ranked by, large, and the rest of the result under it. */
export function Headline({ result }: HeadlineProps): ReactNode {
  const labels = useLabels(screenStrings);
  const isRanked = useConfig(({ isRanked }) => isRanked);
  const timeCounts = useTetris(isTimed) || isRanked;
  const { reason, score, lines, stats } = result;
  const goalLines = useTetris(({ goal }) => goal?.lines);
  const format = (count: number): string => count.toLocaleString(labels.locale);
  let figure = format(score);
  if (reason === 'won' && timeCounts) figure = formatExactTime(stats.time, labels.locale);
  // Points say little of a race for rows that was not finished.
  else if (goalLines && lines < goalLines) figure = `${format(lines)} / ${format(goalLines)}`;
  // The sentence is one label. Where it begins with the figure, that is not said twice.
  const sentence = labels.result(score, lines);
  const rest = sentence.startsWith(`${figure} `) ? sentence.slice(figure.length + 1) : sentence;
  return (
    <div className="minofall-headline" data-figure="result">
      {figure} <small>{rest}</small>
    </div>
  );
}

/** The score or a winning time, the rows, and how that compares with the player's best. */
export const TetrisResultSummary = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisResultSummary',
  'minofall-summary',
  [resultCss, screenCss],
  (props) => {
    const labels = useLabels(screenStrings);
    const result = useTetrisResult();
    const hasScores = useConfig(({ isRanked }) => isRanked);
    if (!result) return null;
    return (
      <div {...props}>
        {isToppedOut(result.reason) && <div className="minofall-note">{labels.toppedOut}</div>}
        <Headline result={result} />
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
