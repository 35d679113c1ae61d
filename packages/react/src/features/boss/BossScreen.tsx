import { type ReactNode, useEffect, useRef } from 'react';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useRuntime, useStore, useView } from '../../parts/scope';
import { type Cleanup, focusQuietly, hasFocus, listen, windowOf } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';
import bossCss from './boss.css?inline';
import type { BossProps } from './options';
import { bossStrings } from './strings';

/** A cover over the whole window hides where focus has gone, so a key anywhere lifts it. */
function listenAnywhere(runtime: Runtime, root: HTMLElement): Cleanup {
  function onKeyDown(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (hasFocus(root) || isShortcut || event.key === 'Tab' || event.key === 'Shift') return;
    event.preventDefault();
    event.stopPropagation();
    focusQuietly(root);
    runtime.unsuspend();
  }
  return listen(windowOf(root), 'keydown', onKeyDown, { capture: true });
}

function BossPrompt(): ReactNode {
  const runtime = useRuntime<BossProps>();
  const { root } = runtime;
  const ref = useRef<HTMLDivElement>(null);
  const coversWindow = useStore(runtime.config, ({ props }) => props.bossCovers === 'window');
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
      <StyleSheet css={bossCss} />
      {useLabels(bossStrings).bossPrompt}
    </div>
  );
}

export function BossScreen(): ReactNode {
  return useView(({ isSuspended }) => isSuspended) && <BossPrompt />;
}
