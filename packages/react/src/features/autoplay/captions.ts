import type { GameEvent } from '@minofall/engine';
import { nameFeats } from '../../labels/feats';
import type { TetrisLabels } from '../../labels/labels';
import type { Session } from '../../session/session';

// Game time that a caption gets to be read, unless something rarer happens.
const READING_MS = 1800;

interface Caption {
  readonly text: string;
  readonly rarity: number;
}

function explain(event: GameEvent, labels: TetrisLabels): Caption | undefined {
  switch (event.type) {
    case 'lineClear': {
      const { count, level, points } = event;
      const text =
        points === count * count * level
          ? labels.rowsSquared(count, level, points)
          : labels.rowsCleared(count, points);
      return { text, rarity: 3 };
    }
    case 'rotate':
      if (event.retries) {
        return { text: event.axis ? labels.pushedOut(event.retries) : labels.kicked, rarity: 2 };
      }
      return event.axis ? { text: labels[`${event.axis.choice}Axis`], rarity: 1 } : undefined;
    case 'lock':
      return event.feats.length
        ? { text: nameFeats(labels, event).join(' · '), rarity: 4 }
        : { text: labels[`${event.cause}Lock`], rarity: 0 };
    default:
      return undefined;
  }
}

/** Returns a listener that turns the events of the bot's play into captions. */
export function createCaptioner(session: Session): (event: GameEvent) => void {
  let shown = { rarity: 0, at: 0 };
  return (event) => {
    const { captions = !session.options.attract } = session.options;
    const { labels, caption: current } = session.view.get();
    const caption = captions && explain(event, labels);
    if (!caption) return;
    const now = session.game?.getTime() ?? 0;
    const isNews = caption.rarity > shown.rarity || event.type === 'lineClear';
    if (current && !isNews && now - shown.at < READING_MS) return;
    shown = { rarity: caption.rarity, at: now };
    session.view.set({ caption: caption.text });
  };
}
