// Measures a move by playing on from it many times, with quick drops of the bot's survive style.
import { Finder } from '../bot/finder';
import type { Job } from '../bot/slices';
import { dropRow, type Surface, solidsOfSurface, sticksOut } from '../bot/surface';
import { Evaluator } from '../bot/survive/evaluator';
import { weightsFor } from '../bot/survive/weights';
import { randomBelow } from '../core/random';
import type { Block } from '../pieces/block';
import { entry } from '../places/moves';
import type { PreparedPiece, Spot } from '../places/prepared-piece';
import type { RuleSet } from '../rules/rule-set';
import { aimOf, piecesLeft, worthOf } from './aim';
import type { Choice } from './choices';
import { afterMove, type Progress, rowsToGo, rowsWithHoles } from './progress';
import type { Turn } from './turns';

const PLAYOUTS = 32;
/** The pieces of a playout, the judged one included. */
const LENGTH = 16;
/** How many pieces on show a playout uses. With more, the playouts would all be much the same. */
const KNOWN_PIECES = 2;
/** What one more piece costs in a race: the share of a row that a tetromino fills. */
const ROWS_PER_PIECE = 0.4;

/** Playouts have no hold, so the piece that a choice leaves there comes next. */
function piecesAfter({ block, state: { hold, next } }: Turn, { usesHold }: Choice): Block[] {
  if (usesHold) return [block, ...next.slice(hold ? 0 : 1)];
  return hold ? [hold, ...next] : [...next];
}

export class Playouts {
  private readonly rules: RuleSet;
  private readonly finder: Finder;
  private readonly evaluator: Evaluator;

  constructor(rules: RuleSet) {
    this.rules = rules;
    this.finder = new Finder(rules);
    this.evaluator = new Evaluator(weightsFor(rules), rules.width);
  }

  /**
   * How badly off a choice leaves the player, in rows. Every choice meets the same random pieces,
   * so that luck does not set them apart.
   */
  *burdenOf(turn: Turn, start: Progress, choice: Choice): Job<number> {
    const { finder } = this;
    const known = piecesAfter(turn, choice).slice(0, KNOWN_PIECES);
    const length = Math.min(LENGTH - 1, piecesLeft(turn));
    let sum = 0;
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      const pieces = Array.from({ length }, (_, index) => {
        const block = known[index];
        if (block) return finder.kindNamed(block.name);
        return finder.kinds[randomBelow(finder.kinds.length, playout, index)] as PreparedPiece;
      });
      sum += this.play(turn, start, choice, pieces);
      yield;
    }
    return sum / PLAYOUTS;
  }

  /**
   * The burden of one playout is a mean over its pieces: the stack's height, or in a race the rows
   * to go, plus the rows with holes. Points come off it where they are the aim, and in a race each
   * piece adds to it.
   */
  private play(turn: Turn, start: Progress, choice: Choice, pieces: PreparedPiece[]): number {
    const { goal, rules } = turn.settings;
    const aim = aimOf(turn.settings);
    let progress = start;
    let burden = 0;
    for (let placed = 0; placed < LENGTH; placed++) {
      const kind = pieces[placed - 1];
      if (placed && !kind && aim !== 'race') break;
      const spot = placed ? kind && this.bestDrop(progress.surface, kind) : choice;
      if (!spot || sticksOut(rules, spot.form, spot.row)) {
        // A lost game counts as a full board with a hole in every row, for the rest of the playout.
        return burden + (rowsToGo(progress, goal) + 2 * rules.height) * (1 - placed / LENGTH);
      }
      const { lines } = progress;
      progress = afterMove(progress, spot);
      const load = aim === 'race' ? rowsToGo(progress, goal) : progress.surface.height;
      if (aim === 'race' && !load) break;
      burden += (load + rowsWithHoles(progress.surface)) / LENGTH;
      if (aim === 'race') burden += ROWS_PER_PIECE;
      if (aim === 'points' && progress.lines > lines) {
        const clear = { rows: progress.lines - lines, spin: placed ? null : choice.spin };
        burden -= worthOf(turn, clear, this.finder.longest);
      }
    }
    return burden;
  }

  private bestDrop(surface: Surface, kind: PreparedPiece): Spot | undefined {
    const { rules, evaluator } = this;
    const { placements, clearance } = this.finder.openDropsOf(kind);
    const isTall = surface.height > clearance;
    if (isTall && !entry({ rules, kind, isSolid: solidsOfSurface(surface, rules) })) return;
    evaluator.load(surface);
    let best: Spot | undefined;
    let bestValue = -Infinity;
    for (const { form, x } of placements) {
      const spot = { form, x, row: dropRow(surface, form, x) };
      const value = sticksOut(rules, form, spot.row)
        ? -Infinity
        : evaluator.value(form, x, spot.row);
      if (value > bestValue) [best, bestValue] = [spot, value];
    }
    return best;
  }
}
