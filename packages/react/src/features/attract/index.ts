import { aFlag } from '../../runtime/checks';
import type { Config } from '../../runtime/config';
import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { TetrisFeature } from '../../runtime/feature';
import type { Runtime } from '../../runtime/runtime';
import type { TetrisMode } from '../../runtime/state';
import { onChange, watch } from '../../runtime/store';

export interface AttractProps {
  /**
   * The bot plays by itself, and again 2 s after each game. It takes no focus, says nothing, draws
   * no trails or rising points, and rests while off screen.
   * @default false
   */
  attract?: boolean | undefined;
}

/** The props of the feature `bot` that have other defaults here. */
interface OfTheBot {
  mode?: TetrisMode | undefined;
  captions?: boolean | undefined;
}

const RESTART_MS = 2000;

/** Starts one game after another while the bot plays and it is in sight. */
function runAttract(runtime: Runtime<OfTheBot>, root: HTMLElement): Cleanup {
  const { config } = runtime;
  const window = windowOf(root);
  let timer: number | undefined;

  const isUnattended = (): boolean => config.get().isUnattended;

  function cancel(): void {
    window.clearTimeout(timer);
    timer = undefined;
  }

  function restart(): void {
    timer = undefined;
    runtime.start();
  }

  function scheduleRestart(): void {
    const { status, isInSight } = runtime.view.get();
    const isDue = (status === 'over' || status === 'ready') && isInSight && isUnattended();
    if (isDue) timer ??= window.setTimeout(restart, RESTART_MS);
    else cancel();
  }

  return combine(
    watch([runtime.view, config], scheduleRestart),
    onChange(
      config,
      ({ isAttract }) => isAttract,
      (isOn) => isOn && runtime.autoStart(),
    ),
    runtime.events.subscribe((event) => {
      // A saved game is a person's, so the bot does not get it unless the host says so.
      const isSavedGame = event.type === 'start' && event.isRestored;
      if (isSavedGame && isUnattended() && !config.get().props.mode) {
        config.choose({ mode: 'manual' });
      }
    }),
    cancel,
  );
}

/** The bot plays one game after another, for show. */
export const attract: TetrisFeature<AttractProps> = {
  name: 'attract',
  needs: ['bot'],
  props: { attract: aFlag },
  configure(config) {
    const { props, choices, commands } = config as Config<AttractProps & OfTheBot>;
    if (!props.attract || !commands.includes('toggleMode')) return {};
    const mode = choices.mode ?? props.mode ?? 'auto';
    const isUnattended = mode === 'auto';
    return {
      mode,
      isUnattended,
      isAttract: true,
      autoStart: true,
      hasCaptions: props.captions ?? false,
      hasCountdown: props.countdown ?? (isUnattended ? false : undefined),
    };
  },
  attach: (runtime) => (root) => runAttract(runtime as Runtime<AttractProps & OfTheBot>, root),
};
