import { spotAt } from '../../places/moves';
import type { PreparedPiece, Spot } from '../../places/prepared-piece';
import type { RuleSet } from '../../rules/rule-set';
import { Finder } from '../finder';

/** A kind of piece, with what the attack search needs to know about it under one rule set. */
export interface Kind extends PreparedPiece {
  /** Its place among the rule set's pieces. */
  readonly index: number;
  /** Each form in each column that it can be dropped down, on an empty board. */
  readonly drops: readonly Spot[];
  /** Where it appears; `null` if it never has room. */
  readonly entry: Spot | null;
  /** Whether the rules reward some turn of this piece. */
  readonly canSpin: boolean;
  /** Whether no piece of the set can clear more rows at once. */
  readonly isLongest: boolean;
}

export function kindsOf(rules: RuleSet): Kind[] {
  const finder = new Finder(rules);
  const anyTurn = { x: 0, y: 0, rotation: 0, retries: 0, axis: null };

  return finder.kinds.map((kind, index) => {
    const { start, placements } = finder.openDropsOf(kind);
    return {
      piece: kind.piece,
      facings: kind.facings,
      forms: kind.forms,
      size: kind.size,
      index,
      drops: placements,
      entry: start && spotAt(rules, kind, start),
      // A piece that is walled in on every side gets a spin if it ever does.
      canSpin: !!rules.spin?.(kind.piece, anyTurn, () => true),
      isLongest: kind.size === finder.longest,
    };
  });
}
