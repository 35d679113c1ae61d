import type { Game, GameEvent } from '@minofall/engine';
import { createBot, createPilot, type Pilot } from '@minofall/engine/bot';
import { type Cleanup, combine, windowOf } from '../../session/dom';
import { startGame } from '../../session/lifecycle';
import { isAttracting, isHandPlaying, type Session, watch } from '../../session/session';
import { createCaptioner } from './captions';
import { createKeyLights } from './key-lights';

export { botLabels as labels } from '../../labels/english/bot';
export { default as styles } from '../../styles/bot.css?inline';

const ATTRACT_RESTART_MS = 2000;
const HEAD_START_STEP_MS = 37;
const LONGEST_HEAD_START_MS = 900;

let headStartMs = -HEAD_START_STEP_MS;

/** Keeps a page's attract games out of step, or they would all do their work in the same frames. */
function nextHeadStart(): number {
  headStartMs = (headStartMs + HEAD_START_STEP_MS) % LONGEST_HEAD_START_MS;
  return headStartMs;
}

function restartWhileAttracting(session: Session, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  let timer: number | undefined;
  function cancel(): void {
    window.clearTimeout(timer);
    timer = undefined;
  }
  const unwatch = watch(session, () => {
    const { status } = session.state.get();
    const isIdle = status === 'over' || status === 'ready';
    const isDue = isIdle && isAttracting(session) && session.view.get().isVisible;
    if (isDue) timer ??= window.setTimeout(restart, ATTRACT_RESTART_MS);
    else if (timer !== undefined) cancel();
  });
  function restart(): void {
    timer = undefined;
    startGame(session);
    session.view.set({ assisted: true });
  }
  return combine(unwatch, cancel);
}

/** The bot's side of a session: auto mode with its captions, hints, and attract restarts. */
export function attach(session: Session, root: HTMLElement): Cleanup {
  const { view } = session;
  const bot = createBot();
  const caption = createCaptioner(session);
  let flying: { game: Game; pilot: Pilot } | undefined;
  const keyLights = createKeyLights(session, root);

  session.advanceWithBot = (ms) => {
    const { game } = session;
    if (!game) return;
    if (flying?.game !== game) {
      const pilot = createPilot(game, {
        bot,
        onAction: keyLights.light,
        onTarget: (target) => view.set({ target }),
      });
      flying = { game, pilot };
      if (isAttracting(session) && game.getTime() === 0) pilot.advance(nextHeadStart());
    }
    view.set({ assisted: true });
    keyLights.advance(ms);
    flying.pilot.advance(ms);
  };

  function showHint(): void {
    if (!session.game || !isHandPlaying(session)) return;
    view.set({ assisted: true, target: bot.plan(session.game).cells });
  }

  return combine(
    session.events.subscribe((event) => {
      const isAuto = session.state.get().mode === 'auto';
      if (event.type === 'hint') showHint();
      if (event.type === 'gameOver' || (['lock', 'hold'].includes(event.type) && !isAuto))
        view.set({ target: null });
      if (isAuto) caption(event as GameEvent);
    }),
    session.state.subscribe(({ mode, status }) => {
      if (mode === 'manual') flying = undefined;
      if (mode === 'manual' || status !== 'playing') keyLights.putOut();
    }),
    restartWhileAttracting(session, root),
    keyLights.putOut,
    () => {
      session.advanceWithBot = undefined;
    },
  );
}
