import { aFlag } from '../../runtime/checks';
import type { Config } from '../../runtime/config';
import { combine } from '../../runtime/dom';
import type { TetrisFeature } from '../../runtime/feature';
import type { Runtime } from '../../runtime/runtime';
import type { TetrisMode } from '../../runtime/state';
import { motionOf } from './motion';
import { playOpening } from './opening';
import { restartGames } from './restart';

export interface AttractProps {
  /**
   * The bot plays by itself, and again 2 s after each game. It takes no focus, says nothing, draws
   * no trails or rising points, rests while off screen, and stands still with reduced motion.
   * @default false
   */
  attract?: boolean | undefined;
}

/** `mode` and `captions` belong to the feature `bot`, and have other defaults here. */
interface Props extends AttractProps {
  mode?: TetrisMode | undefined;
  captions?: boolean | undefined;
}

/** The bot plays one game after another, for show. */
export const attract: TetrisFeature<AttractProps> = {
  name: 'attract',
  needs: ['bot'],
  props: { attract: aFlag },
  configure({ props, choices, commands }: Config<Props>) {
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
  attach(runtime: Runtime<Props>) {
    const { config, createRound } = runtime;
    const motion = motionOf(runtime);
    runtime.createRound = (options) => {
      const round = createRound(options);
      const { game } = round.players[0];
      if (game && motion.isStopped() && !options.board) playOpening(game);
      return round;
    };
    runtime.events.subscribe((event) => {
      // A saved game is a person's, so the bot does not get it unless the host says so.
      const isSavedGame = event.type === 'start' && event.isRestored;
      const { isUnattended, props } = config.get();
      if (isSavedGame && isUnattended && !props.mode) config.choose({ mode: 'manual' });
    });
    return (root) => combine(motion.connect(root), restartGames(runtime, root));
  },
};
