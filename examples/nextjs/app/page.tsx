import Link from 'next/link';
import type { ReactNode } from 'react';
import { NativeDialog } from '@/components/native-dialog';
import { RadixDialog } from '@/components/radix-dialog';

function Card(props: { title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <section className="card flex flex-col gap-2 p-6">
      <h2 className="text-xl font-semibold">{props.title}</h2>
      <p className="grow text-stone-600 dark:text-stone-400">{props.text}</p>
      <div className="mt-3 flex flex-wrap gap-2">{props.children}</div>
    </section>
  );
}

export default function Home(): ReactNode {
  return (
    <>
      <h1 className="mt-4 text-4xl font-bold tracking-tight md:mt-16 md:text-6xl">
        A game while it brews.
      </h1>
      <p className="mt-4 text-lg text-stone-600 dark:text-stone-400">
        Three places for Minofall in a Next.js app.
      </p>
      <div className="mt-8 grid gap-4 md:mt-12 md:grid-cols-3">
        <Card
          title="A daily challenge"
          text="Our logo on the blocks, our own result screen, and scores that the server checks."
        >
          <Link href="/daily" className="button button-primary">
            Play today’s game
          </Link>
        </Card>
        <Card title="A dialog" text="The game takes the keyboard. Esc pauses it, and then closes.">
          <RadixDialog />
          <NativeDialog />
        </Card>
        <Card title="A missing page" text="Straight from a server component, and in Polish.">
          <a href="/nowhere" className="button">
            Get lost
          </a>
        </Card>
      </div>
    </>
  );
}
