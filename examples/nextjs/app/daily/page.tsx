import type { ReactNode } from 'react';
import { TERMS } from '@/lib/challenge';
import { store } from '@/lib/database';
import { currentPlayer } from '@/lib/session';
import { DailyGame } from './daily-game';

export default async function DailyPage(): Promise<ReactNode> {
  return (
    <div className="mx-auto grid max-w-3xl gap-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h1 className="text-2xl font-bold tracking-tight">Today’s challenge</h1>
        <p className="text-sm text-stone-600 dark:text-stone-400">{TERMS}</p>
      </div>
      <DailyGame initialName={await store.nameOf(await currentPlayer())} />
    </div>
  );
}
