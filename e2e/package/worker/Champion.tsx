import { Tetris } from '@minofall/react';

const worker = () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });

export function Champion() {
  const bot = { style: 'attack', strength: 'strongest', worker } as const;
  return (
    <Tetris rules="modern" seed={1} mode="auto" autoStart bot={bot} onFailure={console.error} />
  );
}
