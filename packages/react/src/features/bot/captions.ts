import type { LineClearEvent, RuleSet } from '@minofall/engine';
import type { Intent, Plan } from '@minofall/engine/bot';
import { nameFeats } from '../../languages/feats';
import { translate } from '../../languages/translate';
import { turningAxes } from '../../parts/board/axes';
import type { Runtime } from '../../runtime/runtime';
import type { Advice } from '../../runtime/seat';
import type { RuntimeEvent, TetrisState } from '../../runtime/state';
import type { Store } from '../../runtime/store';
import type { BotLabels } from './strings';
import { botStrings } from './strings';

// How long a caption stays, in game time, unless one with a higher priority comes.
const READING_MS = 1800;

// A plan matters less than a clear, and more than how a piece turns or locks.
const PLAN_PRIORITY = 3;

const PLAN_LABELS = {
  defend: 'planDefend',
  dig: 'planDig',
  lower: 'planLower',
  build: 'planBuild',
} as const;

interface Caption {
  readonly text: string;
  readonly priority: number;
}

function explainClear(event: LineClearEvent, rules: RuleSet, labels: BotLabels): string {
  const { count, level, piecePoints = 0 } = event;
  const points = event.points - piecePoints;
  const isSquared = rules.levelName === 'speed' && points === count * count * level;
  return isSquared ? labels.rowsSquared(count, level, points) : labels.rowsCleared(count, points);
}

function explain(event: RuntimeEvent, state: TetrisState, labels: BotLabels): Caption | undefined {
  const { piece, rules } = state;
  switch (event.type) {
    case 'lineClear':
      return { text: explainClear(event, rules, labels), priority: 4 };
    case 'rotate':
      if (event.retries) {
        return { text: event.axis ? labels.pushedOut(event.retries) : labels.kicked, priority: 2 };
      }
      if (!event.axis || (piece && !turningAxes(piece, rules).length)) return undefined;
      return { text: labels[`${event.axis.choice}Axis`], priority: 1 };
    case 'lock':
      return event.feats.length
        ? { text: nameFeats(labels, event).join(' · '), priority: 5 }
        : { text: labels[`${event.cause}Lock`], priority: 0 };
    default:
      return undefined;
  }
}

function explainIntent(intent: Intent, rules: RuleSet, labels: BotLabels): string | undefined {
  switch (intent.type) {
    case 'clear':
      return labels.planClear(intent.rows);
    case 'spin':
      return labels.planSpin(intent.rows);
    case 'well':
      return labels.planWell(intent.x + 1, rules.width, intent.rows);
    default:
      return labels[PLAN_LABELS[intent.type]];
  }
}

interface Captioner {
  onEvent(event: RuntimeEvent): void;
  onPlan(plan: Plan): void;
}

/** Turns the bot's plans, and the events of its play, into captions. */
export function createCaptioner(runtime: Runtime, advice: Store<Advice>): Captioner {
  let shown = { priority: 0, at: 0 };
  let intent: Intent | undefined;

  function show(caption: Caption | undefined, interrupts: boolean): void {
    if (!caption) return;
    const now = runtime.game?.getTime() ?? 0;
    const isBeingRead = advice.get().caption && now - shown.at < READING_MS;
    if (isBeingRead && !interrupts && caption.priority <= shown.priority) return;
    shown = { priority: caption.priority, at: now };
    advice.set({ caption: caption.text });
  }

  function showPlan(): void {
    const labels = translate(botStrings, runtime.config.get().props);
    const text = intent && explainIntent(intent, runtime.state.get().rules, labels);
    // The last piece's plan is no longer true, so it need not be read to its end.
    if (text) show({ text, priority: PLAN_PRIORITY }, shown.priority === PLAN_PRIORITY);
  }

  return {
    onPlan(plan) {
      intent = plan.intent;
      if (runtime.config.get().hasCaptions) showPlan();
    },
    onEvent(event) {
      // An undo turns the game's time back.
      if (event.type === 'undo') shown = { priority: 0, at: 0 };
      const { hasCaptions, props } = runtime.config.get();
      const labels = translate(botStrings, props);
      if (!hasCaptions) return;
      const caption = explain(event, runtime.state.get(), labels);
      if (intent && (caption?.priority ?? 0) < PLAN_PRIORITY) showPlan();
      else show(caption, event.type === 'lineClear');
    },
  };
}
