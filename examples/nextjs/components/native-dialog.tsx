'use client';

import { Tetris } from '@minofall/react';
import { type ReactNode, useRef } from 'react';

export function NativeDialog(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => dialog.current?.showModal()}>
        Native
      </button>
      <dialog
        ref={dialog}
        aria-label="Tea break"
        className="card m-auto w-[min(42rem,94vw)] max-w-none p-3 backdrop:bg-black/60"
      >
        <form method="dialog" className="mb-3 flex items-center justify-between pl-2">
          <h2 className="text-lg font-semibold">Tea break</h2>
          <button type="submit" className="button">
            Close
          </button>
        </form>
        <Tetris autoFocus theme="inherit" layer="components" className="h-[min(34rem,72dvh)]" />
      </dialog>
    </>
  );
}
