// All that the `attract` prop does. Nothing else looks at it.
import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { TetrisOptions } from '../../runtime/options';
import type { Behavior, Override } from '../../runtime/preferences';
import type { Seat } from '../../runtime/seat';
import { onChange, watch } from '../../runtime/store';

const RESTART_MS = 2000;
const HEAD_START_STEP_MS = 37;
const LONGEST_HEAD_START_MS = 900;

let headStartMs = -HEAD_START_STEP_MS;

/** How the game behaves until a person takes it over from the bot. */
const UNATTENDED: Partial<Behavior> = {
  hasMenus: false,
  // Effects would repaint the board in most frames.
  hasEffects: false,
  isSpoken: false,
  // A recording grows for as long as the game runs, and this one may never end.
  isRecorded: false,
  savesGame: false,
  // The page keeps its scrolling, and a dialog its Esc.
  takesPageKeys: false,
  waitsForBot: true,
  takesPlayerPace: false,
  // Staggers the games on a page, so that their bots do not all think in the same frames.
  headStart() {
    headStartMs = (headStartMs + HEAD_START_STEP_MS) % LONGEST_HEAD_START_MS;
    return headStartMs;
  },
};

function isAttract({ attract, bot }: TetrisOptions): boolean {
  return !!attract && bot !== false;
}

export const attractBehavior: Override = (props, choices) => {
  if (!isAttract(props)) return {};
  const mode = choices.mode ?? props.mode ?? 'auto';
  return {
    mode,
    autoStart: true,
    hasCaptions: props.captions ?? false,
    hasCountdown: props.countdown ?? (mode === 'auto' ? false : undefined),
    // The next visit begins with the bot again.
    savesMode: false,
    ...(mode === 'auto' && UNATTENDED),
  };
};

/** Starts one game after another while the bot has the seat and it is in sight. */
export function runAttract(seat: Seat, root: HTMLElement): Cleanup {
  const { preferences } = seat;
  const window = windowOf(root);
  let timer: number | undefined;

  const isUnattended = (): boolean =>
    isAttract(preferences.get().props) && preferences.get().mode === 'auto';

  function cancel(): void {
    window.clearTimeout(timer);
    timer = undefined;
  }

  function restart(): void {
    timer = undefined;
    seat.start();
  }

  function scheduleRestart(): void {
    const { status, isInSight } = seat.view.get();
    const isDue = (status === 'over' || status === 'ready') && isInSight && isUnattended();
    if (isDue) timer ??= window.setTimeout(restart, RESTART_MS);
    else cancel();
  }

  return combine(
    watch([seat.view, preferences], scheduleRestart),
    onChange(
      preferences,
      ({ props }) => isAttract(props),
      (isOn) => isOn && seat.autoStart(),
    ),
    seat.events.subscribe((event) => {
      // A saved game is a person's, so the bot does not get it unless the host says so.
      const isSavedGame = event.type === 'start' && event.isRestored;
      if (isSavedGame && isUnattended() && !preferences.get().props.mode) {
        preferences.choose({ mode: 'manual' });
      }
    }),
    cancel,
  );
}
