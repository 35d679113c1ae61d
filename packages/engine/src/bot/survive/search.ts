import type { GameState } from '../../game/state';
import type { Form, PreparedPiece } from '../../places/prepared-piece';
import type { Placement } from '../../places/reach';
import type { RuleSet } from '../../rules/rule-set';
import { Finder } from '../finder';
import type { Move, PlacesOf } from '../plan';
import type { Job } from '../slices';
import { afterLock, createSurfaceReader, dropRow, type Surface, sticksOut } from '../surface';
import { Evaluator } from './evaluator';
import type { Weights } from './weights';

/** How many placements to follow at each depth. After those, the search looks at one last piece. */
type Beams = readonly number[];

/** How hard the bot thinks. */
export interface Effort {
  /** Whether it looks for moves on the way down, and uses hold and the previews. */
  readonly isThorough: boolean;
  readonly beams: Beams;
  /** For when no preview is on show. */
  readonly blindBeams: Beams;
}

/** The pieces that are in sight once one has been placed. */
interface Supply {
  readonly next: readonly PreparedPiece[];
  readonly held: PreparedPiece | null;
}

/** One of the pieces that could be placed now. */
interface Option extends Supply {
  readonly kind: PreparedPiece;
  readonly usesHold: boolean;
  readonly placements: readonly Placement[];
}

interface Choice {
  readonly option: Option;
  readonly placement: Placement;
  readonly value: number;
}

// Far below any value of a stack.
const LOSS = -1e8;

// Above half the board's height, each unseen piece may need a costly search of its moves.
const MAX_SEARCHES = 60;
const MIN_BEAM = 2;

// With more kinds of piece times columns than this, trying every unseen piece takes long.
const MAX_QUICK_DROPS = 100;

/** A loss deeper in the search, where fewer beams are left, costs less. */
function lossWith(beams: Beams): number {
  return LOSS * (1 + beams.length);
}

/** Chooses placements under one rule set, by a beam search over the pieces in sight. */
export class Search {
  private readonly rules: RuleSet;
  private readonly effort: Effort;
  private readonly finder: Finder;
  private readonly evaluator: Evaluator;
  private readonly readSurface: (state: GameState) => Surface;

  constructor(rules: RuleSet, effort: Effort, weights: Weights) {
    this.rules = rules;
    this.effort = effort;
    this.finder = new Finder(rules);
    this.evaluator = new Evaluator(weights, rules.width);
    this.readSurface = createSurfaceReader(rules);
  }

  /** The best move and its value. A long search yields before each placement that it follows. */
  *choose(state: GameState, placesOf?: PlacesOf): Job<(Move & { value: number }) | undefined> {
    const surface = this.readSurface(state);
    const beams = state.next.length ? this.effort.beams : this.blindBeamsOn(surface);
    const triesUnseen = beams.length > state.next.length;
    const isLong = triesUnseen && this.finder.kinds.length * this.rules.width > MAX_QUICK_DROPS;
    let best: (Move & { value: number }) | undefined;
    for (const choice of this.shortlist(surface, this.optionsIn(state, surface, placesOf), beams)) {
      if (isLong) yield;
      const value = this.follow(surface, choice, beams);
      const { kind, usesHold } = choice.option;
      if (!best || value > best.value)
        best = { kind, usesHold, placement: choice.placement, value };
    }
    return best;
  }

  /** Follows fewer placements where trying every unseen piece after each would block a frame. */
  private blindBeamsOn({ height }: Surface): Beams {
    const { blindBeams } = this.effort;
    if (height <= this.rules.height / 2) return blindBeams;
    const widest = Math.max(MIN_BEAM, Math.floor(MAX_SEARCHES / this.finder.kinds.length));
    return blindBeams.map((beam) => Math.min(beam, widest));
  }

  private optionsIn(state: GameState, surface: Surface, placesOf?: PlacesOf): Option[] {
    const { finder } = this;
    const { isThorough } = this.effort;
    if (!state.piece) return [];
    const kind = finder.kindNamed(state.piece.name);
    const placements =
      placesOf?.(false) ?? finder.placementsIn(state, surface, kind, state.piece, isThorough);
    if (!isThorough) return [{ kind, usesHold: false, placements, next: [], held: null }];

    const next = state.next.map(({ name }) => finder.kindNamed(name));
    const held = state.hold && finder.kindNamed(state.hold.name);
    const options = [{ kind, usesHold: false, placements, next, held }];
    // Holding for a piece that is out of sight would leave nothing to plan with.
    const other = held ?? next[0];
    if (state.canHold && other && other !== kind) {
      options.push({
        kind: other,
        usesHold: true,
        placements: placesOf?.(true) ?? finder.placementsIn(state, surface, other, null, true),
        next: held ? next : next.slice(1),
        held: kind,
      });
    }
    return options;
  }

  /** What a choice is worth with the best play after it. `beams` begins at its own depth. */
  private follow(surface: Surface, { option, placement, value }: Choice, beams: Beams): number {
    if (!beams.length) return value;
    const { form, x, row } = placement;
    if (sticksOut(this.rules, form, row)) return lossWith(beams);
    this.evaluator.load(surface);
    const ofMove = this.evaluator.valueOfMove(form, x, row);
    return ofMove + this.outlook(afterLock(surface, placement), option, beams.slice(1));
  }

  /** The placements that leave the best stacks, best first: as many as the first beam takes. */
  private shortlist(surface: Surface, options: readonly Option[], [length = 1]: Beams): Choice[] {
    const choices: Choice[] = [];
    this.evaluator.load(surface);
    for (const option of options) {
      for (const placement of option.placements) {
        const value = this.value(placement.form, placement.x, placement.row);
        let index = choices.length;
        for (; index > 0 && value > (choices[index - 1] as Choice).value; index--) {
          if (index < length) choices[index] = choices[index - 1] as Choice;
        }
        if (index < length) choices[index] = { option, placement, value };
      }
    }
    return choices;
  }

  /** What a stack is worth, given the next piece or else on average over all pieces. */
  private outlook(surface: Surface, { next, held }: Supply, beams: Beams): number {
    const coming = next.length ? next.slice(0, 1) : this.finder.kinds;
    const later = next.slice(1);
    let sum = 0;
    for (const kind of coming) {
      const value = this.valueWith(surface, kind, { next: later, held }, beams);
      const canSwap = held && held !== kind;
      sum += canSwap
        ? Math.max(value, this.valueWith(surface, held, { next: later, held: kind }, beams))
        : value;
    }
    return sum / coming.length;
  }

  /** What a stack is worth if a piece of this kind is placed next. */
  private valueWith(
    surface: Surface,
    kind: PreparedPiece,
    { next, held }: Supply,
    beams: Beams,
  ): number {
    const open = this.finder.openDropsOf(kind);
    if (beams.length || surface.height > open.clearance) {
      const placements = this.finder.dropsOn(surface, kind);
      const option = { kind, usesHold: false, placements, next, held };
      const choices = this.shortlist(surface, [option], beams);
      return Math.max(lossWith(beams), ...choices.map((each) => this.follow(surface, each, beams)));
    }
    // Nearly all the time goes here, so this case makes no lists.
    let best = LOSS;
    this.evaluator.load(surface);
    for (const { form, x } of open.placements) {
      best = Math.max(best, this.value(form, x, dropRow(surface, form, x)));
    }
    return best;
  }

  /** A lock out counts as a loss even where the game goes on after it. */
  private value(form: Form, x: number, row: number): number {
    return sticksOut(this.rules, form, row) ? LOSS : this.evaluator.value(form, x, row);
  }
}
