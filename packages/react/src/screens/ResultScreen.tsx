import { type ReactNode, useContext, useState } from 'react';
import { Button } from '../parts/buttons';
import { useLabels, usePreference, useScope, useStore, useTetris, useView } from '../parts/scope';
import { nameScore, PlacingContext } from '../scores/ranking';
import { TetrisHighScores } from '../scores/TetrisHighScores';
import { Card, fieldProps } from './Card';

export function ResultScreen(): ReactNode {
  const { seat, handle } = useScope();
  const labels = useLabels();
  const result = useTetris(({ score, lines }) => labels.result(score, lines));
  const newRow = useStore(useContext(PlacingContext), ({ newRow }) => newRow);
  const isAssisted = useView(({ isAssisted }) => isAssisted);
  const hasScores = usePreference(({ props }) => props.highScores !== false);
  const hasMenu = usePreference(({ props }) => props.menu !== false && !props.game);
  const [isNamed, setNamed] = useState(false);
  const asksName = newRow && !isNamed;

  function confirmName(): void {
    handle.focus();
    setNamed(true);
  }

  return (
    <Card screen={asksName ? 'name' : 'result'} title={labels.gameOver}>
      <div className="minofall-result">{result}</div>
      {isAssisted && hasScores && <div className="minofall-note">{labels.botPlayed}</div>}
      {asksName ? (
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
              onChange={({ target }) => nameScore(seat, newRow, target.value)}
              {...fieldProps(confirmName)}
            />
          </label>
          <Button isPrimary onClick={confirmName}>
            {labels.save}
          </Button>
          <TetrisHighScores />
        </>
      ) : (
        <>
          {newRow && <TetrisHighScores />}
          <Button isPrimary onClick={handle.start}>
            {labels.playAgain}
          </Button>
          {hasMenu && <Button onClick={handle.quit}>{labels.menu}</Button>}
        </>
      )}
    </Card>
  );
}
