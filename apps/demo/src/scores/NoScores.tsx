import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { hrefOf } from '../links/route';
import { MODES, type ModeId, withMode } from '../modes';

const PODIUM = ['...aaa...', '...aaa...', 'eeeaaa...', 'eeeaaaggg', 'eeeaaaggg'];

export function NoScores({ mode }: { readonly mode: ModeId }): ReactNode {
  return (
    <div className="invitation">
      <Mosaic className="podium" rows={PODIUM} />
      <h2>First place is free</h2>
      <p>
        No scores yet. {mode === 'endless' ? 'Your next game will be your best.' : MODES[mode].task}
      </p>
      <div className="actions">
        <a className="button primary" href={hrefOf(withMode('play/modern', mode), { start: true })}>
          Play now
        </a>
        <a className="button" href={hrefOf('daily')}>
          Daily challenge
        </a>
      </div>
    </div>
  );
}
