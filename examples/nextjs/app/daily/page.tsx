import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { dayAt } from '@/lib/challenge';
import { DailyGame } from './daily-game';

export default async function DailyPage(): Promise<ReactNode> {
  // Without this, the page would keep the day on which it was built.
  await connection();
  const day = dayAt(Date.now());
  return (
    <div className="mx-auto grid max-w-3xl gap-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h1 className="text-2xl font-bold tracking-tight">Today’s challenge</h1>
        <time className="text-stone-600 dark:text-stone-400">{day}</time>
      </div>
      <DailyGame key={day} day={day} />
    </div>
  );
}
