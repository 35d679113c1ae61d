import { Tetris } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import Link from 'next/link';
import type { ReactNode } from 'react';

export default function NotFound(): ReactNode {
  return (
    <div lang="pl" className="mx-auto grid max-w-2xl gap-6 md:pt-6">
      <div className="text-center">
        <h1 className="text-3xl font-bold tracking-tight">404: nie ma takiej strony</h1>
        <p className="mt-2 text-stone-600 dark:text-stone-400">
          Zagraj albo{' '}
          <Link href="/" className="underline">
            wróć na stronę główną
          </Link>
          .
        </p>
      </div>
      <Tetris
        rules={{ id: 'modern', options: { level: 3 } }}
        language={polish}
        labels={{ title: 'Przerwa na kawę' }}
        theme="inherit"
        layer="components"
        className="h-128 rounded-3xl bg-amber-100 dark:bg-stone-900"
      />
    </div>
  );
}
