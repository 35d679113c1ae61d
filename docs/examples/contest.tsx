import { Tetris } from '@minofall/react';
import { fetchSeed, scoreSource } from '../../examples/nextjs/lib/api';
import { CHALLENGE, TERMS } from '../../examples/nextjs/lib/challenge';

export const Contest = () => (
  <>
    <p>{TERMS}</p>
    <Tetris {...CHALLENGE} seed={fetchSeed} scoreSource={scoreSource} menu={false} bot={false} />
  </>
);
