import { modernRules } from '@minofall/engine';
import { createMatch, type Match } from '@minofall/engine/match';
import { TetrisBoard, TetrisGarbageMeter, TetrisView } from '@minofall/react';
import { type ReactNode, useState } from 'react';

/** Each of the first four pieces clears two rows. */
function newMatch(): Match {
  const board = [...Array(8).fill('####..####'), '#.########'];
  return createMatch({ rules: modernRules(), board, queue: ['O', 'O', 'O', 'O'], gravity: false });
}

export function Garbage(): ReactNode {
  const [match, setMatch] = useState(newMatch);
  const [game, rival] = match.games;

  function attack(): void {
    if (rival.getState().lines === 8) setMatch(newMatch());
    else rival.dispatch('hardDrop');
    match.advance(500);
  }

  return (
    <div style={{ display: 'grid', justifyItems: 'center', gap: 12 }}>
      <TetrisView game={game} style={{ display: 'flex', padding: 16 }}>
        <TetrisGarbageMeter />
        <TetrisBoard width={180} />
      </TetrisView>
      <button type="button" onClick={attack} style={{ padding: 8 }}>
        Let the rival clear two rows
      </button>
    </div>
  );
}
