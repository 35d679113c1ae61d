import type { IsSolid } from '../core/cells';
import { oncePer } from '../core/once-per';
import type { GameState } from '../game/state';
import type { Position } from '../pieces/piece';
import { entry, locksAt, move, solidsOfState } from '../places/moves';
import { type PreparedPiece, preparePiece } from '../places/prepared-piece';
import { type Placement, Reach } from '../places/reach';
import type { RuleSet } from '../rules/rule-set';
import { dropRow, fitsUnderOverhang, isComplete, type Surface, solidsOfSurface } from './surface';

/** A piece's straight drops on an empty board. Their paths hold for any low enough stack. */
export interface OpenDrops {
  readonly start: Position | null;
  readonly placements: readonly Placement[];
  /** The tallest stack that none of the moves tried would touch. */
  readonly clearance: number;
}

function findOpenDrops(rules: RuleSet, kind: PreparedPiece): OpenDrops {
  const { width, height } = rules;
  const isOutside: IsSolid = (x, y) => x < 0 || x >= width || y >= height;
  const start = entry({ rules, kind, isSolid: isOutside });
  if (!start) return { start, placements: [], clearance: -1 };

  // A turn may test any cell, so each path is played again to find the lowest row that it tests.
  let lowestY = -Infinity;
  const watch: IsSolid = (x, y) => {
    lowestY = Math.max(lowestY, y);
    return isOutside(x, y);
  };
  const field = { rules, kind, isSolid: watch };
  const { placements } = new Reach({ ...field, isSolid: isOutside }, start, height);
  entry(field);
  for (const placement of placements) {
    for (let { step } = placement; ; step = step.previous) {
      locksAt(field, step);
      if (!step.previous || !step.action) break;
      move(field, step.previous, step.action);
    }
  }
  return { start, placements, clearance: height - 1 - lowestY };
}

function isSamePosition(a: Position, b: Position | null): boolean {
  return !!b && a.x === b.x && a.y === b.y && a.rotation === b.rotation;
}

/** Lists placements under one rule set, by the cheapest means that is right for the stack. */
export class Finder {
  readonly rules: RuleSet;
  readonly kinds: readonly PreparedPiece[];
  readonly openDropsOf: (kind: PreparedPiece) => OpenDrops;
  /** The length of the longest piece. */
  readonly longest: number;

  constructor(rules: RuleSet) {
    this.rules = rules;
    this.kinds = Array.from(rules.pieces, preparePiece);
    this.openDropsOf = oncePer((kind) => findOpenDrops(rules, kind));
    this.longest = Math.max(...this.kinds.map(({ size }) => size));
  }

  /** Of pieces that share a name, a game plays the first. */
  kindNamed(name: string): PreparedPiece {
    return this.kinds.find(({ piece }) => piece.name === name) as PreparedPiece;
  }

  /** The straight drops of a piece that has yet to enter. */
  dropsOn(surface: Surface, kind: PreparedPiece): readonly Placement[] {
    const open = this.openDropsOf(kind);
    if (surface.height <= open.clearance) return lowerOnto(surface, open);
    return this.search(surface, kind, solidsOfSurface(surface, this.rules), null)?.placements ?? [];
  }

  /**
   * The placements in a real game, of a piece at `start` or, without one, about to enter.
   * With `withTucks`, they include those that need a move after a soft drop.
   */
  placementsIn(
    state: GameState,
    surface: Surface,
    kind: PreparedPiece,
    start: Position | null,
    withTucks: boolean,
  ): readonly Placement[] {
    const open = this.openDropsOf(kind);
    const isLow = isComplete(surface) && surface.height <= open.clearance;
    const mayTuck =
      withTucks && (!isLow || kind.forms.some((form) => fitsUnderOverhang(surface, form)));
    const isAtEntry = !start || isSamePosition(start, open.start);
    if (isLow && isAtEntry && !mayTuck) return lowerOnto(surface, open);

    const isSolid = isComplete(surface)
      ? solidsOfSurface(surface, this.rules)
      : solidsOfState(state, this.rules);
    const reach = this.search(surface, kind, isSolid, start);
    if (withTucks) reach?.descend();
    return reach?.placements ?? [];
  }

  private search(
    surface: Surface,
    kind: PreparedPiece,
    isSolid: IsSolid,
    from: Position | null,
  ): Reach | null {
    const field = { rules: this.rules, kind, isSolid };
    const start = from ?? entry(field);
    return start && new Reach(field, start, this.rules.height - surface.height);
  }
}

function lowerOnto(surface: Surface, { placements }: OpenDrops): Placement[] {
  return placements.map(({ form, x, step }) => ({ form, x, row: dropRow(surface, form, x), step }));
}
