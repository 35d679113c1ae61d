'use client';

import { Tetris } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { Logo } from '@/components/logo';
import { fetchSeed, scoreSource } from '@/lib/api';
import { CHALLENGE } from '@/lib/challenge';
import { Result } from './result';

export function DailyGame({ initialName }: { initialName: string }): ReactNode {
  const [name, setName] = useState(initialName);
  return (
    <Tetris
      {...CHALLENGE}
      seed={fetchSeed}
      scoreSource={scoreSource}
      labels={{ title: 'Daily Grind' }}
      menu={false}
      bot={false}
      renderCell={Logo}
      screens={{ result: <Result name={name} onNamed={setName} /> }}
      theme="inherit"
      layer="components"
      className="h-[min(40rem,78dvh)] min-h-80 rounded-3xl"
    />
  );
}
