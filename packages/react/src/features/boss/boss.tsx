// All of the boss screen. The seat knows only that its game is suspended.

import { type ReactNode, useEffect, useRef } from 'react';
import { StyleSheet } from '../../parts/StyleSheet';
import { usePreference, useScope, useTetrisLabels, useView } from '../../parts/scope';
import { type Cleanup, focusQuietly, hasFocus, listen, windowOf } from '../../runtime/dom';
import type { Seat } from '../../runtime/seat';
import bossCss from './boss.css?inline';

export function listenForBoss(seat: Seat, root: HTMLElement): Cleanup {
  return seat.events.subscribe((event) => {
    if (event.type !== 'command' || event.command !== 'boss') return;
    // Everything else in the game is about to be hidden, and would lose focus.
    focusQuietly(root);
    seat.suspend();
  });
}

/** While the boss screen is up, it takes every key. Returns whether it has. */
export function takeBossKey(seat: Seat, { key }: KeyboardEvent): boolean {
  if (!seat.view.get().isSuspended) return false;
  // Shift may be the start of Shift+Tab.
  if (key !== 'Shift') seat.unsuspend();
  return true;
}

/** A cover over the whole window hides where focus has gone, so a key anywhere lifts it. */
function listenAnywhere(seat: Seat, root: HTMLElement): Cleanup {
  function onKeyDown(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (hasFocus(root) || isShortcut || event.key === 'Tab' || event.key === 'Shift') return;
    event.preventDefault();
    event.stopPropagation();
    focusQuietly(root);
    takeBossKey(seat, event);
  }
  return listen(windowOf(root), 'keydown', onKeyDown, { capture: true });
}

function BossPrompt(): ReactNode {
  const { seat, root } = useScope();
  const ref = useRef<HTMLDivElement>(null);
  const coversWindow = usePreference(({ props }) => props.bossCovers === 'window');
  // A popover is drawn above every stacking context of the page, and outside its transforms.
  useEffect(() => {
    if (!coversWindow) return undefined;
    ref.current?.showPopover?.();
    return listenAnywhere(seat, root.current as HTMLElement);
  }, [seat, root, coversWindow]);
  return (
    <div
      ref={ref}
      className="minofall-boss"
      data-screen="boss"
      popover={coversWindow ? 'manual' : undefined}
      onPointerUp={({ pointerType }) => pointerType !== 'mouse' && seat.unsuspend()}
    >
      <StyleSheet css={bossCss} />

      {useTetrisLabels().bossPrompt}
    </div>
  );
}

export function BossScreen(): ReactNode {
  return useView(({ isSuspended }) => isSuspended) && <BossPrompt />;
}
