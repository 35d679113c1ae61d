// Tells whether a save is of the game that the props describe.
import type { Game, GameSettings } from '@minofall/engine';
import { nextGameOptions, settingsOf } from '../../runtime/next-game';
import type { CoreOptions } from '../../runtime/options';

type Traits = Pick<GameSettings, 'rules' | 'goal' | 'limit' | 'board' | 'queue'> &
  Pick<CoreOptions, 'seed'>;

/** The engine has each option in one fixed form, however the host wrote it. */
function traitsOf(props: CoreOptions): Traits {
  return { ...settingsOf(nextGameOptions(props, {})), seed: props.seed };
}

/** `42` and `'42'` are the same seed, and one function is as good as another. */
export function seedKeyOf({ seed }: Pick<CoreOptions, 'seed'>): string | boolean {
  if (seed === undefined) return false;
  return typeof seed === 'function' || `${seed}`;
}

function describe({ rules, seed, goal, limit, board, queue }: Traits): string {
  return JSON.stringify([rules.id, seedKeyOf({ seed }), goal, limit, board, queue]);
}

/** Equal for props whose games can take each other's place. Stored saves hold this text. */
export function setupOf(props: CoreOptions): string {
  return describe(traitsOf(props));
}

/** For a save that has no `setup`. A seed, board or queue that the host does not fix can be any. */
export function fitsProps({ settings }: Game, props: CoreOptions): boolean {
  const { seed, board, queue, ...others } = traitsOf(props);
  const wanted = {
    ...others,
    seed: typeof seedKeyOf(props) === 'string' ? seed : settings.seed,
    board: props.board ? board : settings.board,
    queue: props.queue ? queue : settings.queue,
  };
  return describe(wanted) === describe(settings);
}
