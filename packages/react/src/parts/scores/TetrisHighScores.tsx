import type { ComponentPropsWithoutRef, MouseEvent, ReactNode } from 'react';
import { focusQuietly } from '../../runtime/dom';
import { formatRanked } from '../../runtime/scores/margin';
import { TetrisButton } from '../buttons';
import noticeCss from '../notices/notices.css?inline';
import { definePart } from '../part';
import { useReadable } from '../readable';
import { useConfig, useLabels, useScene } from '../scope';
import screenCss from '../screens/screens.css?inline';
import scoreCss from './scores.css?inline';
import { scoreStrings } from './strings';
import { type TetrisScores, useScores } from './use-scores';

function Rows({ rows, entry }: TetrisScores): ReactNode {
  const labels = useLabels(scoreStrings);
  const { levelName, showsLevel = true } = useScene(({ rules }) => rules);
  const rankedBy = useScene(({ goal }) => (goal ? 'time' : 'score'));
  const { locale } = labels;
  const levels = showsLevel ? [levelName] : [];
  return (
    <table aria-label={labels.highScores}>
      <thead>
        <tr>
          {(['rank', 'name', rankedBy, 'lines', ...levels, 'date'] as const).map((column) => (
            <th key={column} scope="col">
              <span className={column === 'rank' ? 'minofall-unseen' : undefined}>
                {labels[column]}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} aria-current={entry?.rank === index + 1 || undefined}>
            <td>{index + 1}</td>
            <td>
              <bdi>{row.name || labels.anonymous}</bdi>
            </td>
            <td>{formatRanked(row, locale)}</td>
            <td>{row.lines.toLocaleString(locale)}</td>
            {showsLevel && <td>{row.level}</td>}
            <td>{new Date(row.date).toLocaleDateString(locale, { dateStyle: 'short' })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What a score source is waiting for, or what has failed. */
function SourceNotes({ status, entry, hasUnsent, retry }: ReturnType<typeof useScores>): ReactNode {
  const labels = useLabels(scoreStrings);
  const failures = [
    hasUnsent && labels.scoreNotSent,
    status === 'failed' && labels.scoresNotLoaded,
  ];
  const failure = failures.filter(Boolean).join(' ');
  const waiting =
    entry?.status === 'saving' ? labels.sending : status === 'loading' && labels.loading;

  function tryAgain({ currentTarget }: MouseEvent): void {
    // The button is about to go, and focus would fall out of the game with it.
    focusQuietly(currentTarget.closest<HTMLElement>('.minofall-scores'));
    retry();
  }

  return (
    <>
      {waiting && (
        <div className="minofall-note" role="progressbar" aria-label={waiting}>
          {waiting}
        </div>
      )}
      {entry?.status === 'refused' && (
        <div className="minofall-notice" role="alert">
          {entry.reason || labels.scoreRefused}
        </div>
      )}
      {failure && (
        <div className="minofall-notice" role="alert">
          <span>{failure}</span>
          <TetrisButton onClick={tryAgain}>{labels.tryAgain}</TetrisButton>
        </div>
      )}
    </>
  );
}

/** The high scores for the kind of game that its root plays, with the newest row marked. */
export const TetrisHighScores = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisHighScores', 'minofall-scores', [scoreCss, screenCss, noticeCss], (props) => {
  const labels = useLabels(scoreStrings);
  const scores = useScores(true);
  const hasSource = useConfig(({ scoreSourceId }) => !!scoreSourceId);
  const { status, rows, hasUnstored } = scores;
  const readable = useReadable(labels.highScores);
  return (
    <div tabIndex={hasSource ? -1 : undefined} {...readable} {...props}>
      {hasSource && <SourceNotes {...scores} />}
      {rows.length > 0 ? <Rows {...scores} /> : status === 'ready' && labels.noScores}
      {hasUnstored && <div className="minofall-note">{labels.notStored}</div>}
    </div>
  );
});
