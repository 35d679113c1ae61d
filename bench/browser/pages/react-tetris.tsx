import Tetris from 'react-tetris';
import { offer } from './harness.ts';

// The package has no styles or layout. These are the fewest with which its pieces can be seen.
const MINIMAL_STYLES = `
  .game-block { width: 1.5em; height: 1.5em }
  [class*="piece-"] { background: teal }
`;

// These show the same parts as its README does.
const README_STYLES = `
  .game { display: flex; gap: 1em }
  .game-block { width: 1.5em; height: 1.5em; padding: 0; border: 1px solid silver }
  [class*="piece-"].game-block { background: teal }
  .piece-preview.game-block { background: gainsboro }
`;

const styles = new URLSearchParams(location.search).has('minimal') ? MINIMAL_STYLES : README_STYLES;

offer(
  <>
    <style>{styles}</style>
    <Tetris>
      {({ HeldPiece, Gameboard, PieceQueue, points, linesCleared }) => (
        <div className="game">
          <HeldPiece />
          <p>
            {points} points, {linesCleared} rows
          </p>
          <Gameboard />
          <PieceQueue />
        </div>
      )}
    </Tetris>
  </>,
);
