import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';
import { onChange, watch } from '../../runtime/store';
import { motionOf } from './motion';

const RESTART_MS = 2000;

/** Starts one game after another while the bot plays, is in sight and has not been stopped. */
export function restartGames(runtime: Runtime, root: HTMLElement): Cleanup {
  const { config, view } = runtime;
  const motion = motionOf(runtime);
  const window = windowOf(root);
  let timer: number | undefined;

  function cancel(): void {
    window.clearTimeout(timer);
    timer = undefined;
  }

  function restart(): void {
    timer = undefined;
    runtime.start();
  }

  function scheduleRestart(): void {
    const { status, isInSight } = view.get();
    const isDue = status !== 'playing' && !motion.state.get().isStill;
    if (isDue && isInSight && config.get().isUnattended) {
      timer ??= window.setTimeout(restart, RESTART_MS);
    } else cancel();
  }

  return combine(
    watch([view, config, motion.state], scheduleRestart),
    onChange(
      config,
      ({ isAttract }) => isAttract,
      (isOn) => isOn && runtime.autoStart(),
    ),
    cancel,
  );
}
