// The entry that this page has made for a score source, from the end of its game until it is sent.
import { encodeReplay, type Game } from '@minofall/engine';
import { randomId } from '../../runtime/random-id';
import { tidyName } from '../../runtime/scores/rows';
import type { TetrisScore } from '../../runtime/scores/source';
import type { Entry } from './keeper';
import type { ScoresOptions } from './options';
import { putInOutbox, type Unsent } from './outbox';
import { isAnswered, progressOf, send } from './sender';

/** How often a page with an open name field marks its draft, so that other tabs leave it alone. */
const HEARTBEAT_MS = 60_000;

/** A draft with no mark for this long was left by a page that closed without warning. */
const ABANDONED_MS = 10 * 60_000;

/** The ids of the drafts that are being named on this page. */
const naming = /* @__PURE__ */ new Set<string>();

/** Milliseconds until any page may send this entry. */
export function heldFor({ id, isDraft, date, seenAt = Date.parse(date) }: Unsent): number {
  if (naming.has(id)) return ABANDONED_MS;
  const age = Date.now() - seenAt;
  // A mark from the future means that the device's clock was set back.
  return isDraft && age >= 0 ? Math.max(0, ABANDONED_MS - age) : 0;
}

export interface Draft extends Entry {
  /** Stores the entry again, in case storage refused it or has been cleared. */
  keep(): void;
  /** Lets the next visit send it, since a request from a closing page might get no answer. */
  handOver(): void;
}

/** Puts a result in the outbox, with its replay. */
export function createDraft(
  props: () => ScoresOptions,
  table: string,
  row: TetrisScore,
  game: Game,
): Draft {
  const id = randomId();
  const seed = `${game.settings.seed}`;
  let entry: Unsent = { ...row, id, table, seed, replay: encodeReplay(game), isDraft: true };
  const heartbeat = setInterval(() => amend({}), HEARTBEAT_MS);

  function amend(changes: Partial<Unsent>): void {
    entry = { ...entry, ...changes, seenAt: Date.now() };
    if (!isAnswered(id)) putInOutbox(props(), entry);
  }

  naming.add(id);
  amend({});
  return {
    row: { ...row, id },
    sourceId: props().scoreSource?.id,
    status: () => progressOf(id)?.status ?? 'naming',
    reason: () => progressOf(id)?.reason,
    rename: (name) => amend({ name: tidyName(name) }),
    keep: () => amend({}),
    handOver: () => amend({ isDraft: false }),
    submit() {
      if (!naming.delete(id)) return;
      clearInterval(heartbeat);
      amend({ isDraft: false });
      void send(props, entry);
    },
  };
}
