// The type checker is the test here: a result has pairs unless `bots` allows more.
import { type TetrisRoundResult, TetrisVersus, type TetrisVersusProps } from '@minofall/react';

const NAMES = ['Left', 'Right'] as const;

function describeTwo({ winner, wins }: TetrisRoundResult): string {
  const [left, right]: readonly [number, number] = wins;
  return `${winner === null ? 'Nobody' : NAMES[winner].toUpperCase()} ${left + right}`;
}

export const Two = (props: TetrisVersusProps) => (
  <>
    <TetrisVersus {...props} onRoundOver={describeTwo} />
    <TetrisVersus opponent="human" onRoundOver={(result) => describeTwo(result)} />
  </>
);

export const More = ({ bots }: { bots: number }) => (
  <>
    <TetrisVersus bots={3} onRoundOver={({ winner, wins }) => winner === 3 && wins[3]} />
    {/* @ts-expect-error: there may be more than two sides */}
    <TetrisVersus bots={bots} onRoundOver={describeTwo} />
  </>
);
