import type { Outcome } from '../game/state';
import type { Data, GameTextKind } from './envelope';
import type { CodeTable } from './recording';

/** How reading one format differs from another. The envelope and most fields are common to all. */
export interface Format {
  readonly version: number;
  /** The settings that it can hold, besides the rules and the seed. */
  readonly settings: readonly string[];
  /** Reads the fields of this format alone. `outcome` is `undefined` where a text has none. */
  readFields(
    kind: GameTextKind,
    data: Data,
  ): { table: CodeTable; outcome: Outcome | null | undefined };
}
