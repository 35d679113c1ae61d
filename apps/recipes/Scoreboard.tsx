import {
  TetrisBoard,
  TetrisHold,
  TetrisKeyHelp,
  TetrisNext,
  TetrisOverlay,
  TetrisRoot,
  TetrisTouchControls,
  useTetris,
  useTetrisControls,
} from '@minofall/react';
import type { ReactNode } from 'react';
import './scoreboard.css';

const ROWS_PER_LEVEL = 10;

/** A part of your own. It renders again only when one of its selectors has a new result. */
function Header(): ReactNode {
  const score = useTetris((state) => state.score);
  const level = useTetris((state) => state.level);
  const rows = useTetris((state) => state.lines % ROWS_PER_LEVEL);
  const isPlaying = useTetris((state) => state.status === 'playing');
  const { pause } = useTetrisControls();
  return (
    <div className="scoreboard-header">
      <strong>{score.toLocaleString('en')} points</strong>
      <label>
        Level {level} <progress value={rows} max={ROWS_PER_LEVEL} />
      </label>
      <button type="button" onClick={pause} aria-disabled={!isPlaying}>
        Take a break
      </button>
    </div>
  );
}

export function Scoreboard(): ReactNode {
  return (
    <TetrisRoot className="scoreboard" rules="modern" theme="dark" highScores={false}>
      <Header />
      <TetrisHold />
      <TetrisBoard className="scoreboard-board" />
      <TetrisNext />
      <TetrisKeyHelp className="scoreboard-keys" />
      <TetrisTouchControls className="scoreboard-touch" />
      <TetrisOverlay />
    </TetrisRoot>
  );
}
