import { Tetris } from '@minofall/react';
import { type ReactNode, useRef } from 'react';
import './game-dialog.css';

export function GameDialog(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <div className="game-dialog">
      <button type="button" onClick={() => dialog.current?.showModal()}>
        Take a break
      </button>
      <dialog ref={dialog} aria-label="Coffee break">
        <form method="dialog">
          <strong>Coffee break</strong>
          <button type="submit">Close</button>
        </form>
        <Tetris autoFocus theme="light" highScores={false} />
      </dialog>
    </div>
  );
}
