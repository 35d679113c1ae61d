import type { Input, InputLog } from '../game/input-log';
import type { Simulation } from '../game/simulation';
import type { Outcome } from '../game/state';
import type { Data, GameTextKind } from './envelope';
import type { CodeTable, Recording } from './recording';

/** What differs from one format to another. The envelope and most fields are common to all. */
export interface Format {
  readonly version: number;
  /** The settings that its readers know, besides the rules and the seed. */
  readonly settings: readonly string[];
  /** The table for a game that has used these inputs. */
  tableFor(used: readonly Input[]): CodeTable;
  writeRecording(log: InputLog, tail: InputLog, table: CodeTable): Recording;
  /** The fields that only this format has. */
  writeFields(kind: GameTextKind, sim: Simulation, table: CodeTable): object;
  /** Reads those fields. `outcome` is `undefined` where the text does not give it. */
  readFields(
    kind: GameTextKind,
    data: Data,
  ): { table: CodeTable; outcome: Outcome | null | undefined };
}
