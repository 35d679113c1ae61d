import type { Metadata } from 'next';
import Link from 'next/link';
import { ThemeProvider } from 'next-themes';
import type { ReactNode } from 'react';
import { Logo } from '@/components/logo';
import { ThemeToggle } from '@/components/theme-toggle';
import './globals.css';

export const metadata: Metadata = { title: 'Daily Grind' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    // next-themes changes this element before React hydrates it.
    <html lang="en" suppressHydrationWarning>
      <body className="bg-stone-50 text-stone-900 antialiased dark:bg-stone-950 dark:text-stone-100">
        <ThemeProvider attribute="class">
          <header className="mx-auto flex max-w-5xl items-center gap-2 p-4 whitespace-nowrap">
            <Link href="/" className="mr-auto flex items-center gap-2 text-lg font-bold">
              <svg viewBox="0 0 20 20" className="size-8 text-amber-600" aria-hidden="true">
                <Logo />
              </svg>
              Daily Grind
            </Link>
            <ThemeToggle />
          </header>
          <main className="mx-auto max-w-5xl px-4 pb-8">{children}</main>
        </ThemeProvider>
      </body>
    </html>
  );
}
