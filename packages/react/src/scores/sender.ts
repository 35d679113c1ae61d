// Takes entries from the outbox to the host's server, each until it has arrived.
import type { Game } from '@minofall/engine';
import { reportFailure } from '../runtime/callbacks';
import { isRecord } from '../runtime/checks';
import type { TetrisOptions } from '../runtime/options';
import type { TetrisScore, TetrisScoreEntry } from '../runtime/score-source';
import { createEmitter } from '../runtime/store';
import type { EntryStatus } from './keeper';
import { amendEntry, readOutbox, type Unsent, writeOutbox } from './outbox';

/** A draft this old was left by a page that closed without warning. */
const ABANDONED_MS = 10 * 60_000;

interface Progress {
  status?: EntryStatus | undefined;
  /** Set until the entry has its replay, whose code loads on demand. */
  game?: Game | undefined;
  isReported?: boolean;
  /** Why the server refused it. */
  reason?: string | undefined;
}

/** By the entry's id. All games on the page share it, so that none sends what another is sending. */
const progress = /* @__PURE__ */ new Map<string, Progress>();

/** Hears of each step of an entry, and gets the entry itself when it has arrived. */
export const sendings = /* @__PURE__ */ createEmitter<TetrisScoreEntry | null>();

function note(id: string, changes: Progress): void {
  progress.set(id, { ...progress.get(id), ...changes });
}

export function statusOf(id: string): Progress['status'] {
  return progress.get(id)?.status;
}

export function reasonOf(id: string): string | undefined {
  return progress.get(id)?.reason;
}

export function loadCodec(): Promise<typeof import('@minofall/engine/replay')> {
  return import('@minofall/engine/replay');
}

async function addReplay(props: () => TetrisOptions, id: string, game: Game): Promise<string> {
  const replay = (await loadCodec()).encodeReplay(game);
  amendEntry(props(), id, { replay });
  note(id, { game: undefined });
  return replay;
}

/** Puts a result in the outbox as a draft, and returns its id. */
export function draftEntry(
  props: () => TetrisOptions,
  table: string,
  row: TetrisScore,
  played: Game,
): string {
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  writeOutbox(props(), [...readOutbox(props()), { ...row, id, table, replay: '', isDraft: true }]);
  // An undo can take the game on from here.
  const game = played.settings.record ? played.clone() : undefined;
  note(id, { status: 'naming', game });
  // If this fails, sending tries again and reports it.
  if (game) addReplay(props, id, game).catch(() => {});
  return id;
}

/** Returns the reason of a final refusal, if there is one. Throws if another try is needed. */
function readAnswer(answer: unknown): string | undefined {
  if (!isRecord(answer)) return undefined;
  if (answer.refused) return String(answer.refused);
  if (answer.ok === false)
    throw new Error('Minofall: scoreSource.save was not ok.', { cause: answer });
  return undefined;
}

async function send(props: () => TetrisOptions, { isDraft: _, ...entry }: Unsent): Promise<void> {
  const { id } = entry;
  const { game, isReported } = progress.get(id) ?? {};
  note(id, { status: 'saving' });
  sendings.emit(null);
  try {
    const replay = game ? await addReplay(props, id, game) : entry.replay;
    const reason = readAnswer(await props().scoreSource?.save({ ...entry, replay }));
    note(id, { status: reason ? 'refused' : 'saved', reason });
  } catch (cause) {
    note(id, { status: 'failed', isReported: true });
    sendings.emit(null);
    if (!isReported) reportFailure(props(), 'scoreNotSent', cause);
    return;
  }
  writeOutbox(props(), waitingEntries(props()));
  sendings.emit(reasonOf(id) ? null : entry);
}

/** A storage that writes late may still show an entry that has arrived. */
export function waitingEntries(props: TetrisOptions): Unsent[] {
  return readOutbox(props).filter(({ id }) => statusOf(id) !== 'saved' && !reasonOf(id));
}

function isDue({ id, isDraft, date }: Unsent): boolean {
  const status = statusOf(id);
  if (status) return status === 'failed';
  return !isDraft || Date.now() - Date.parse(date) > ABANDONED_MS;
}

export function sendDueEntries(props: () => TetrisOptions): void {
  for (const entry of waitingEntries(props())) if (isDue(entry)) void send(props, entry);
}

/** Ends the naming of a draft, and sends it with whatever else is due. */
export function submitDraft(props: () => TetrisOptions, id: string): void {
  if (statusOf(id) !== 'naming') return;
  amendEntry(props(), id, { isDraft: false });
  // Another tab may have taken it for abandoned, and sent it.
  const isWaiting = readOutbox(props()).some((entry) => entry.id === id);
  note(id, { status: isWaiting ? undefined : 'saved' });
  sendDueEntries(props);
}
