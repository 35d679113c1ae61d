import { verifyReplay } from '@minofall/engine/replay';
import { Tetris, type TetrisProps, TetrisReplay } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { pebblesRules } from './pebbles';

const contest = { rules: pebblesRules({ ground: 'quarry' }), seed: 7, limit: { pieces: 12 } };

/** This belongs on a server, which needs only the engine and pebbles.ts. */
function check(text: string): string {
  const result = verifyReplay(text, { expect: contest });
  return result.ok ? `Checked: ${result.score} points.` : `Refused: ${result.error.message}`;
}

export function PebblesChecked(props: TetrisProps): ReactNode {
  const [replay, setReplay] = useState<string>();
  const style = { height: 440 };
  if (!replay) {
    return (
      <Tetris
        {...props}
        {...contest}
        menu={false}
        onGameOver={async ({ getReplay }) => setReplay(await getReplay())}
        style={style}
      />
    );
  }
  return (
    <>
      <p>
        {check(replay)}{' '}
        <button type="button" onClick={() => setReplay(undefined)}>
          Play again
        </button>
      </p>
      <TetrisReplay replay={replay} rules={contest.rules} autoPlay style={style} />
    </>
  );
}
