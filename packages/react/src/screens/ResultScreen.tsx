import { type ReactNode, useContext, useState } from 'react';
import { englishLabels } from '../labels/english';
import { nameOutcome } from '../labels/goals';
import type { Labels } from '../labels/labels';
import { formatExactTime } from '../labels/time';
import { Button } from '../parts/buttons';
import { useLabels, usePreference, useScope, useStore, useTetris, useView } from '../parts/scope';
import { isTimed } from '../runtime/goals';
import { nameScore, PlacingContext } from '../scores/ranking';
import { isSameRow, type ScoreRow } from '../scores/score-book';
import { formatRanked, TetrisHighScores } from '../scores/TetrisHighScores';
import { useTable } from '../scores/use-table';
import { Card, fieldProps } from './Card';
import { Figures } from './Figures';

/** A translation that was written before these lines existed would get them in English. */
function hasWordsForDetails({ locale, keysPerPiece }: Labels): boolean {
  return locale.startsWith('en') || keysPerPiece !== englishLabels.keysPerPiece;
}

interface RankNotesProps {
  readonly newRow: ScoreRow | null;
  readonly showsBest: boolean;
}

/** The player's best in this kind of game, and why this game is not ranked, if it is not. */
function RankNotes({ newRow, showsBest }: RankNotesProps): ReactNode {
  const labels = useLabels();
  const best = useTable()?.rows[0];
  const assists = useView(({ game }) => game)?.getAssists() ?? [];
  const isByUndoAlone = assists.every((assist) => assist === 'undo');
  return (
    <>
      {showsBest && best && (
        <div className="minofall-note" data-figure="best">
          {isSameRow(best, newRow)
            ? labels.newBest
            : labels.best(formatRanked(best, labels.locale))}
        </div>
      )}
      {assists.length > 0 && (
        <div className="minofall-note">{isByUndoAlone ? labels.undoUsed : labels.botPlayed}</div>
      )}
    </>
  );
}

function NameField({ row, onDone }: { readonly row: ScoreRow; onDone(): void }): ReactNode {
  const { seat } = useScope();
  const labels = useLabels();
  return (
    <>
      <label className="minofall-name">
        {labels.newScore}
        <input
          type="text"
          className="minofall-button"
          placeholder={labels.name}
          autoComplete="nickname"
          spellCheck={false}
          // Stored as it is typed, so that closing the tab loses nothing.
          onChange={({ target }) => nameScore(seat, row, target.value)}
          {...fieldProps(onDone)}
        />
      </label>
      <Button isPrimary onClick={onDone}>
        {labels.save}
      </Button>
    </>
  );
}

function NextSteps(): ReactNode {
  const { handle } = useScope();
  const labels = useLabels();
  const canUndo = useTetris((state) => state.canUndo);
  const hasMenu = usePreference(({ props }) => props.menu !== false && !props.game);
  return (
    <div className="minofall-actions">
      <Button isPrimary onClick={handle.start}>
        {labels.playAgain}
      </Button>
      {canUndo && <Button onClick={handle.undo}>{labels.undo}</Button>}
      {hasMenu && <Button onClick={handle.quit}>{labels.menu}</Button>}
    </div>
  );
}

export function ResultScreen(): ReactNode {
  const { handle } = useScope();
  const labels = useLabels();
  const state = useTetris((all) => all);
  const { outcome, score, lines } = state;
  const stats = useView(({ game }) => game)?.getStats();
  const newRow = useStore(useContext(PlacingContext), ({ newRow }) => newRow);
  const hasScores = usePreference(({ props }) => props.highScores !== false);
  const [isNamed, setNamed] = useState(false);
  const asksName = newRow && !isNamed;
  const hasDetails = !!(state.goal ?? state.limit) || hasWordsForDetails(labels);
  const timeCounts = isTimed(state) || hasScores;

  function confirmName(): void {
    handle.focus();
    setNamed(true);
  }

  return (
    <Card screen={asksName ? 'name' : 'result'} title={nameOutcome(labels, outcome)}>
      {hasDetails && (outcome === 'blockOut' || outcome === 'lockOut') && (
        <div className="minofall-note">{labels.toppedOut}</div>
      )}
      {stats && outcome === 'won' && timeCounts && (
        <div className="minofall-finish">{formatExactTime(stats.time, labels.locale)}</div>
      )}
      <div className="minofall-result">{labels.result(score, lines)}</div>
      {hasScores && <RankNotes newRow={newRow} showsBest={hasDetails} />}
      {stats && hasDetails && <Figures stats={stats} />}
      {asksName ? <NameField row={newRow} onDone={confirmName} /> : <NextSteps />}
      {newRow && <TetrisHighScores />}
    </Card>
  );
}
