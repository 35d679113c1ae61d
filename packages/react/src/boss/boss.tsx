// All of the boss screen. The seat knows only that its game is suspended.
import { type ReactNode, useEffect, useRef } from 'react';
import { usePreference, useScope, useTetrisLabels, useView } from '../parts/scope';
import { type Cleanup, focusQuietly } from '../runtime/dom';
import type { Seat } from '../runtime/seat';

export function listenForBoss(seat: Seat, root: HTMLElement): Cleanup {
  return seat.events.subscribe((event) => {
    if (event.type !== 'command' || event.command !== 'boss') return;
    // Everything else in the game is about to be hidden, and would lose focus.
    focusQuietly(root);
    seat.suspend();
  });
}

/** While the boss screen is up, it takes every key. Returns whether it has. */
export function takeBossKey(seat: Seat, { key, code }: KeyboardEvent): boolean {
  if (!seat.view.get().isSuspended) return false;
  if (code === 'Escape') seat.quit();
  // Shift may be the start of Shift+Tab.
  else if (key !== 'Shift') seat.unsuspend();
  return true;
}

function Prompt(): ReactNode {
  const { seat } = useScope();
  const ref = useRef<HTMLDivElement>(null);
  const coversWindow = usePreference(({ props }) => props.bossCovers === 'window');
  // A popover is drawn above every stacking context of the page, and outside its transforms.
  useEffect(() => {
    if (coversWindow) ref.current?.showPopover?.();
  }, [coversWindow]);
  return (
    <div
      ref={ref}
      className="minofall-boss"
      data-screen="boss"
      popover={coversWindow ? 'manual' : undefined}
      onPointerUp={({ pointerType }) => pointerType !== 'mouse' && seat.unsuspend()}
    >
      {useTetrisLabels().bossPrompt}
    </div>
  );
}

export function BossScreen(): ReactNode {
  return useView(({ isSuspended }) => isSuspended) && <Prompt />;
}
