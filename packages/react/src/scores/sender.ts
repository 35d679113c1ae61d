// Sends the entries in the outbox to the host's server. Each stays there until it is answered.
import type { Game } from '@minofall/engine';
import { reportFailure } from '../runtime/callbacks';
import { isRecord } from '../runtime/checks';
import type { TetrisOptions } from '../runtime/options';
import type { TetrisScore, TetrisScoreEntry } from '../runtime/score-source';
import { createEmitter } from '../runtime/store';
import type { EntryStatus } from './keeper';
import {
  hasUnstoredEntries,
  outboxKey,
  putInOutbox,
  readOutbox,
  type Unsent,
  writeOutbox,
} from './outbox';

/** A draft this old was left by a page that closed without warning. */
const ABANDONED_MS = 10 * 60_000;

const NOT_STORED = 'Minofall: storage did not take the entry that is waiting to be sent.';

interface Progress {
  /** `undefined` until this page has tried to send the entry, unless it is being named. */
  status?: EntryStatus | undefined;
  /** A copy of an entry that this page made, in case storage is cleared or replaced. */
  copy?: Unsent | undefined;
  /** Set until the entry has its replay, whose code loads on demand. */
  game?: Game | undefined;
  /** Whether the host has been told that sending failed. It is told only once. */
  isReported?: boolean;
  /** Why the server refused it. It may be empty. */
  reason?: string | undefined;
}

interface Delivery {
  readonly entry: TetrisScoreEntry;
  /** The key of the outbox that it left, which tells one source from another. */
  readonly outbox: string;
}

/** By the entry's id. All games on the page share it, so that none sends what another is sending. */
const progress = /* @__PURE__ */ new Map<string, Progress>();

/** Emits when a send begins or ends: the entry if the server has saved it, and otherwise `null`. */
export const sendEvents = /* @__PURE__ */ createEmitter<Delivery | null>();

function updateProgress(id: string, changes: Progress): void {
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

/** Stores an entry of this page again, unless the server has answered it meanwhile. */
export function amendEntry(props: TetrisOptions, id: string, changes: Partial<Unsent>): void {
  const before = progress.get(id)?.copy;
  if (!before) return;
  const copy = { ...before, ...changes };
  updateProgress(id, { copy });
  putInOutbox(props, copy);
}

async function addReplay(props: () => TetrisOptions, id: string, game: Game): Promise<string> {
  const replay = (await loadCodec()).encodeReplay(game);
  amendEntry(props(), id, { replay });
  updateProgress(id, { game: undefined });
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
  const copy = { ...row, id, table, replay: '', isDraft: true };
  putInOutbox(props(), copy);
  // The game is cloned, since an undo could change it before its replay is encoded.
  const game = played.settings.record ? played.clone() : undefined;
  updateProgress(id, { status: 'naming', copy, game });
  // If this fails, sending tries again and reports it.
  if (game) addReplay(props, id, game).catch(() => {});
  return id;
}

/** Returns the reason of a final refusal, if there is one. Throws if another try is needed. */
function readAnswer(answer: unknown): string | undefined {
  if (!isRecord(answer)) return undefined;
  if (typeof answer.refused === 'string') return answer.refused;
  if (answer.refused) return '';
  if (answer.ok !== false) return undefined;
  throw new Error('Minofall: scoreSource.save was not ok.', { cause: answer });
}

async function send(props: () => TetrisOptions, { isDraft: _, ...entry }: Unsent): Promise<void> {
  const { id } = entry;
  const { game, isReported } = progress.get(id) ?? {};
  updateProgress(id, { status: 'saving' });
  sendEvents.emit(null);
  try {
    const replay = game ? await addReplay(props, id, game) : entry.replay;
    const reason = readAnswer(await props().scoreSource?.save({ ...entry, replay }));
    updateProgress(id, {
      status: reason === undefined ? 'saved' : 'refused',
      reason,
      copy: undefined,
    });
  } catch (cause) {
    updateProgress(id, { status: 'failed', isReported: true });
    sendEvents.emit(null);
    if (isReported) return;
    reportFailure(props(), 'scoreNotSent', cause);
    if (hasUnstoredEntries(props())) reportFailure(props(), 'scoreNotSaved', new Error(NOT_STORED));
    return;
  }
  writeOutbox(props(), waitingEntries(props()));
  sendEvents.emit(statusOf(id) === 'saved' ? { entry, outbox: outboxKey(props()) } : null);
}

/** The outbox without the answered entries, which a storage that writes late may still show. */
export function waitingEntries(props: TetrisOptions): Unsent[] {
  return readOutbox(props).filter(
    ({ id }) => statusOf(id) !== 'saved' && statusOf(id) !== 'refused',
  );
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
  updateProgress(id, { status: undefined });
  sendDueEntries(props);
}
