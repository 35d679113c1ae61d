// What every runtime does by itself, whatever its features.
import { beginRounds } from './begin';
import { type Cleanup, combine } from './dom';
import type { AnyFeature, Connect } from './feature';
import { followDialog } from './focus/dialog';
import { followFocusAndVisibility, keepFocusInside } from './focus/focus';
import { focusGame } from './focus/screen-focus';
import { expireWarnings } from './ranking-warning';
import { soloRound } from './round';
import type { Runtime } from './runtime';
import { handlingFor, isSettingOffered } from './settings-in-force';
import { onChange } from './store';

/** The `repeat` prop is read when a game starts, but the player's own handling applies at once. */
function followHandling(runtime: Runtime): void {
  function apply(): void {
    const config = runtime.config.get();
    if (!isSettingOffered('repeat', config)) return;
    for (let seat = 0; runtime.gameAt(seat); seat++) {
      const game = runtime.gameAt(seat);
      game?.setRepeat(handlingFor(game.settings.rules, config.settings.repeat));
    }
  }
  onChange(runtime.config, ({ settings }) => settings.repeat, apply);
  runtime.events.subscribe((event) => event.type === 'start' && event.isRestored && apply());
}

function followConfig(runtime: Runtime): void {
  const { config } = runtime;
  const refresh = (): void => runtime.refresh();
  onChange(
    config,
    ({ mode }) => mode,
    combine(refresh, () => runtime.releaseKeys()),
  );
  onChange(config, ({ gameKey }) => gameKey, refresh);
  onChange(config, ({ choices }) => choices.ruleOptions, refresh);
  onChange(
    config,
    ({ props }) => props.game,
    (game) => {
      if (!game) runtime.quit();
      else if (game !== runtime.game) runtime.play(soloRound(game));
    },
  );
  onChange(
    config,
    ({ props }) => props.paused,
    (paused) => runtime.setPaused(!!paused),
  );
}

/** Closes the subscreen when the game or the screen under it changes. */
function closeSubscreens({ view, subscreen }: Runtime): void {
  const close = (): void => subscreen.show(null);
  onChange(view, ({ game }) => game, close);
  onChange(
    view,
    ({ status }) => status,
    (status) => status !== 'paused' && close(),
  );
}

/** Attaches the features, in their order. Returns what connects them and the runtime to the root. */
export function wire(runtime: Runtime, features: readonly AnyFeature[]): Connect {
  followHandling(runtime);
  followConfig(runtime);
  expireWarnings(runtime);
  closeSubscreens(runtime);
  // Features listen from here on, since a child's effect can play a game before the root's runs.
  const connections = features.flatMap((feature) => feature.attach?.(runtime) ?? []);
  const connectSeeds = beginRounds(runtime);
  let wasConnected = false;
  keepFocusInside(runtime);

  return (root): Cleanup => {
    // StrictMode and `<Activity>` connect a root again, which must not count as a new mount.
    const isMount = !wasConnected;
    wasConnected = true;
    const disconnect = combine(
      runtime.connect(),
      ...connections.map((connect) => connect(root)),
      followDialog(runtime, root),
      followFocusAndVisibility(runtime, root),
      connectSeeds(root),
    );
    if (isMount) {
      const { paused, autoFocus } = runtime.config.get().props;
      if (paused) runtime.setPaused(true);
      if (autoFocus) focusGame(root);
      runtime.autoStart();
    }
    return disconnect;
  };
}
