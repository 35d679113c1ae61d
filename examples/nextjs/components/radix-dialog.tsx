'use client';

import { Tetris } from '@minofall/react';
import * as Dialog from '@radix-ui/react-dialog';
import type { ReactNode } from 'react';

export function RadixDialog(): ReactNode {
  return (
    <Dialog.Root>
      <Dialog.Trigger className="button">Radix</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-black/60" />
        <Dialog.Content
          className="card fixed inset-0 m-auto h-fit w-[min(42rem,94vw)] p-3"
          aria-describedby={undefined}
        >
          <div className="mb-3 flex items-center justify-between pl-2">
            <Dialog.Title className="text-lg font-semibold">Coffee break</Dialog.Title>
            <Dialog.Close className="button">Close</Dialog.Close>
          </div>
          <Tetris
            autoFocus
            persistKey="coffee-break"
            theme="inherit"
            layer="components"
            className="h-[min(34rem,72dvh)]"
          />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
