// The entry that this page has made for a score source, from the end of its game until it is sent.
import { encodeReplay, type Game } from '@minofall/engine';
import { tidyName } from '../../runtime/scores/rows';
import type { TetrisScore } from '../../runtime/scores/source';
import { randomId } from '../../runtime/storage';
import type { Entry } from './keeper';
import type { ScoresOptions } from './options';
import { isAnswered, openOutbox, progress, statusOf, type Unsent } from './outbox';
import { send } from './sender';

/** How often a page with an open name field marks its draft, so that other tabs leave it alone. */
const HEARTBEAT_MS = 60_000;

const NAMING = { status: 'naming', failures: 0 } as const;

export interface Draft extends Entry {
  /** With no changes it only stores the entry again, in case storage refused it or was cleared. */
  store(changes?: Partial<Unsent>): void;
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
  const heartbeat = setInterval(() => store(), HEARTBEAT_MS);

  function store(changes?: Partial<Unsent>): void {
    entry = { ...entry, ...changes, seenAt: Date.now() };
    if (!isAnswered(entry)) openOutbox(props()).write({ entries: [entry] });
  }

  progress.set(id, NAMING);
  store();
  return {
    row: { ...row, id },
    progress: () => progress.get(id) ?? NAMING,
    store,
    rename: (name) => store({ name: tidyName(name) }),
    submit() {
      if (statusOf(entry) !== 'naming') return;
      clearInterval(heartbeat);
      store({ isDraft: false });
      send(props, entry);
    },
  };
}
