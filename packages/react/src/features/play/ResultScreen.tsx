import { type ReactNode, useState } from 'react';
import { useTetris, useTetrisControls } from '../../hooks/use-tetris';
import { useLabels, useSession, useView } from '../../hooks/use-view';
import { Button, Card, fieldProps } from '../../parts/screens/Card';
import { keepFocus } from '../../session/lifecycle';
import { nameScore } from './ranking';
import { Scores } from './ScoreTable';

export function ResultScreen(): ReactNode {
  const session = useSession();
  const labels = useLabels();
  const { start, quit } = useTetrisControls();
  const result = useTetris(({ score, lines }) => labels.result(score, lines));
  const hasPlaced = useView((view) => !!view.newRow);
  const isUnranked = useView((view) => view.assisted && view.options.highScores !== false);
  const hasMenu = useView(({ options }) => options.menu !== false && !options.game);
  const [isNamed, setNamed] = useState(false);
  const asksName = hasPlaced && !isNamed;

  function confirmName(): void {
    keepFocus(session);
    setNamed(true);
  }

  return (
    <Card screen={asksName ? 'name' : 'result'} title={labels.gameOver}>
      <div className="minofall-result">{result}</div>
      {isUnranked && <div className="minofall-note">{labels.botPlayed}</div>}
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
              onChange={({ target }) => nameScore(session, target.value)}
              {...fieldProps(confirmName)}
            />
          </label>
          <Button isPrimary onClick={confirmName}>
            {labels.save}
          </Button>
          <Scores />
        </>
      ) : (
        <>
          {hasPlaced && <Scores />}
          <Button isPrimary onClick={start}>
            {labels.playAgain}
          </Button>
          {hasMenu && <Button onClick={quit}>{labels.menu}</Button>}
        </>
      )}
    </Card>
  );
}
