// All of the boss screen. The runtime knows only that its game is suspended.
import { type ReactNode, useEffect, useRef } from 'react';
import { useConfig, useRuntime, useTetrisLabels, useView } from '../../parts/scope';
import { type Cleanup, focusQuietly, hasFocus, listen, windowOf } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';

export function listenForBoss(runtime: Runtime, root: HTMLElement): Cleanup {
  return runtime.events.subscribe((event) => {
    if (event.type !== 'command' || event.command !== 'boss') return;
    // Everything else in the game is about to be hidden, and would lose focus.
    focusQuietly(root);
    runtime.suspend();
  });
}

/** While the boss screen is up, it takes every key. Returns whether it has. */
export function takeBossKey(runtime: Runtime, { key }: KeyboardEvent): boolean {
  if (!runtime.view.get().isSuspended) return false;
  // Shift may be the start of Shift+Tab.
  if (key !== 'Shift') runtime.unsuspend();
  return true;
}

/** A cover over the whole window hides where focus has gone, so a key anywhere lifts it. */
function listenAnywhere(runtime: Runtime, root: HTMLElement): Cleanup {
  function onKeyDown(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (hasFocus(root) || isShortcut || event.key === 'Tab' || event.key === 'Shift') return;
    event.preventDefault();
    event.stopPropagation();
    focusQuietly(root);
    takeBossKey(runtime, event);
  }
  return listen(windowOf(root), 'keydown', onKeyDown, { capture: true });
}

function BossPrompt(): ReactNode {
  const runtime = useRuntime();
  const { root } = runtime;
  const ref = useRef<HTMLDivElement>(null);
  const coversWindow = useConfig(({ props }) => props.bossCovers === 'window');
  // A popover is drawn above every stacking context of the page, and outside its transforms.
  useEffect(() => {
    if (!coversWindow) return undefined;
    ref.current?.showPopover?.();
    return listenAnywhere(runtime, root.current as HTMLElement);
  }, [runtime, root, coversWindow]);
  return (
    <div
      ref={ref}
      className="minofall-boss"
      data-screen="boss"
      popover={coversWindow ? 'manual' : undefined}
      onPointerUp={({ pointerType }) => pointerType !== 'mouse' && runtime.unsuspend()}
    >
      {useTetrisLabels().bossPrompt}
    </div>
  );
}

export function BossScreen(): ReactNode {
  return useView(({ isSuspended }) => isSuspended) && <BossPrompt />;
}
