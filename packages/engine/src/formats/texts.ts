// Reads what every save and replay has, in whichever format it is.
import type { GameSettings } from '../game/settings';
import type { Assist, Outcome } from '../game/state';
import { type Contents, type Data, type GameTextKind, unseal } from './envelope';
import { ensure } from './errors';
import { readBoolean } from './fields';
import { format1 } from './format-1';
import { format2 } from './format-2';
import { type PackedLog, readRecording } from './recording';
import { type ReadContext, readAssists, readSettings, readTotals } from './summary';
import type { Totals } from './write-game';

/** A game as a text describes it. Only playing its log shows whether that is true. */
export interface StoredGame {
  readonly settings: GameSettings;
  readonly log: PackedLog;
  readonly totals: Totals;
  /** `undefined` where the text does not give it. */
  readonly outcome: Outcome | null | undefined;
  readonly assists: readonly Assist[];
  readonly data: Data;
  /** How many games the text holds, if it is a match's. */
  readonly players?: number;
}

export function readGame(
  kind: GameTextKind,
  { version, data, inputs }: Contents,
  context: ReadContext,
): StoredGame {
  const format = version === 1 ? format1 : format2;
  const { table, outcome } = format.readFields(kind, data);
  const totals = readTotals(data);
  ensure(outcome === undefined || !!outcome === (totals.status === 'over'), 'outcome');
  const record = kind === 'save' && readBoolean(data.record, 'record');
  const settings = readSettings(data, format.settings, context, record);
  const assists = readAssists(data, settings);
  const log = readRecording(inputs, table, totals.time);
  return { settings, log, totals, outcome, assists, data };
}

export function readReplay(text: unknown, context: ReadContext): StoredGame {
  return readGame('replay', unseal('replay', text), context);
}
