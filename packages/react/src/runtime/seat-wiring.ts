// What a seat does by itself when the props, the player's choices or its own view change.
import { expireWarnings } from './ranking-warning';
import type { Seat } from './seat';
import { isSettingOffered } from './settings-in-force';
import { onChange } from './store';

/** The `repeat` prop is read when a game starts, but the player's own handling applies at once. */
function applyHandling(seat: Seat): void {
  const { props, settings } = seat.preferences.get();
  if (isSettingOffered('repeat', props)) seat.game?.setRepeat(settings.repeat);
}

/** Closes the subscreen and clears a warning when the game or the screen under them changes. */
export function dismissOnViewChange(seat: Seat): void {
  const close = (): void => seat.subscreen.show(null);
  expireWarnings(seat);
  onChange(seat.view, ({ game }) => game, close);
  onChange(
    seat.view,
    ({ status }) => status,
    (status) => status !== 'paused' && close(),
  );
}

/** Keeps a seat in step with the props and the player's choices, for as long as it exists. */
export function followPreferences(seat: Seat): void {
  const { preferences } = seat;
  const refresh = (): void => seat.refresh();
  onChange(
    preferences,
    ({ settings }) => settings.repeat,
    () => applyHandling(seat),
  );
  seat.events.subscribe(
    (event) => event.type === 'start' && event.isRestored && applyHandling(seat),
  );
  onChange(
    preferences,
    ({ mode }) => mode,
    () => {
      seat.releaseKeys();
      seat.refresh();
    },
  );
  onChange(preferences, ({ setupKey }) => setupKey, refresh);
  onChange(preferences, ({ choices }) => choices.picks, refresh);
  onChange(
    preferences,
    ({ props }) => props.game,
    (game) => {
      if (!game) seat.quit();
      else if (game !== seat.game) seat.adopt(game);
    },
  );
  onChange(
    preferences,
    ({ props }) => props.paused,
    (paused) => seat.setPaused(!!paused),
  );
}
