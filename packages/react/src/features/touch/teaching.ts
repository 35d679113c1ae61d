// Keeps the list of tips that a newcomer has yet to be shown. The board and the buttons show them.
import type { Action } from '@minofall/engine';
import { type Cleanup, combine } from '../../runtime/dom';
import { isTouchDevice } from '../../runtime/input/touch-device';
import {
  GESTURE_NAMES,
  gesturesFor,
  nextGesture,
  type TouchTip,
} from '../../runtime/input/touch-tips';
import type { Runtime } from '../../runtime/runtime';
import { onChange, watch } from '../../runtime/store';

/** A gesture that is not tried gives way after this many pieces, as the player may prefer buttons. */
const PIECES_PER_GESTURE = 4;
/** The buttons keep their captions for this many pieces after the last gesture. */
const PIECES_WITH_CAPTIONS = 20;

const tipsOf = ({ storedSettings }: Runtime): readonly string[] =>
  storedSettings.get().stored.touchTips ?? [];

function keep({ config, settingsStorage }: Runtime, touchTips: readonly string[]): void {
  const mayStore = config.get().settingGroups;
  settingsStorage?.[mayStore ? 'amend' : 'note']({ hasSeenHelp: true, touchTips });
}

function dismiss(runtime: Runtime, tip: TouchTip | undefined): void {
  const tips = tipsOf(runtime);
  const left = tips.filter((other) => other !== tip);
  if (left.length < tips.length) keep(runtime, left);
}

/** A gesture that the player has made needs no tip, whether or not its turn had come. */
export function noteGesture(runtime: Runtime, action: Action): void {
  dismiss(runtime, gesturesFor([action])[0]);
}

export function teach(runtime: Runtime, root: HTMLElement): Cleanup {
  const { config, events, state, storedSettings, view } = runtime;
  let pieces = 0;

  function welcome(): void {
    const { isLoaded, stored } = storedSettings.get();
    if (isLoaded && !stored.hasSeenHelp && runtime.isPersonPlaying && isTouchDevice(root))
      keep(runtime, [...GESTURE_NAMES, 'buttons']);
  }

  const currentTip = (): TouchTip => nextGesture(tipsOf(runtime), state.get().rules) ?? 'buttons';

  return combine(
    watch([view, config, storedSettings], welcome),
    onChange(storedSettings, currentTip, () => {
      pieces = 0;
    }),
    events.subscribe(({ type }) => {
      if (type !== 'lock' && type !== 'gameOver') return;
      if (!tipsOf(runtime).length || config.get().mode !== 'manual') return;
      const tip = currentTip();
      const limit = tip === 'buttons' ? PIECES_WITH_CAPTIONS : PIECES_PER_GESTURE;
      // A puzzle may have fewer pieces than any tip lasts.
      if (type === 'gameOver' || ++pieces >= limit) dismiss(runtime, tip);
    }),
  );
}
