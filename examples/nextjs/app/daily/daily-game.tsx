'use client';

import { Tetris } from '@minofall/react';
import type { ReactNode } from 'react';
import { Logo } from '@/components/logo';
import { challengeOf } from '@/lib/challenge';
import { Result } from './result';
import { scoresOf } from './score-source';

export function DailyGame({ day }: { day: string }): ReactNode {
  return (
    <Tetris
      {...challengeOf(day)}
      labels={{ title: 'Daily Grind' }}
      menu={false}
      bot={false}
      renderCell={Logo}
      screens={{ result: <Result /> }}
      scoreSource={scoresOf(day)}
      theme="inherit"
      layer="components"
      className="h-[min(40rem,78dvh)] min-h-80 rounded-3xl"
    />
  );
}
